import { html } from 'lit';
import { render } from './support/search.js';
import { states } from './support/states.js';

export default {
  title: 'Parts/pref-trade-offs',
  component: 'pref-trade-offs',
  render,
  parameters: { children: () => html`<pref-trade-offs></pref-trade-offs><pref-chips></pref-chips>` },
};

export const TradeOffs = {};
export const Loading = states.loading;
export const Failed = states.failed;
export const LongText = states.longText;
export const RightToLeft = states.rightToLeft;
export const Dark = states.dark;
export const Phone = states.phone;

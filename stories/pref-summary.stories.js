import { html } from 'lit';
import { render } from './support/search.js';
import { states } from './support/states.js';

export default {
  title: 'Parts/pref-summary',
  component: 'pref-summary',
  render,
  parameters: { children: () => html`<pref-summary></pref-summary>` },
};

export const Counts = {};
export const BeforeAnythingIsSaid = states.unstarted;
export const Loading = states.loading;
export const Failed = states.failed;
export const Relaxed = states.relaxed;
export const LongText = states.longText;
export const RightToLeft = states.rightToLeft;
export const Dark = states.dark;
export const Phone = states.phone;

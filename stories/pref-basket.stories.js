import { html } from 'lit';
import { render, tapping } from './support/search.js';
import { states } from './support/states.js';

export default {
  title: 'Parts/pref-basket',
  component: 'pref-basket',
  render,
  parameters: { children: () => html`<pref-basket></pref-basket><pref-candidates></pref-candidates>` },
  play: tapping('[part=keep]', 'li:nth-of-type(2) [part=keep]'),
};

export const TwoKept = {};
export const Relaxed = states.relaxed;
export const LongText = states.longText;
export const RightToLeft = states.rightToLeft;
export const Dark = states.dark;
export const Phone = states.phone;

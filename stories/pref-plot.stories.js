import { html } from 'lit';
import { render, tapping } from './support/search.js';
import { states } from './support/states.js';

export default {
  title: 'Parts/pref-plot',
  component: 'pref-plot',
  render,
  parameters: { children: () => html`<pref-plot></pref-plot><pref-chips></pref-chips>` },
  play: tapping('[part=plot] summary'),
};

export const Plot = {};
export const LongText = states.longText;
export const RightToLeft = states.rightToLeft;
export const Dark = states.dark;
export const Phone = states.phone;

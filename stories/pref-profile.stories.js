import { html } from 'lit';
import { render, tapping } from './support/search.js';
import { states } from './support/states.js';

export default {
  title: 'Parts/pref-profile',
  component: 'pref-profile',
  render,
  parameters: { children: () => html`<pref-profile></pref-profile><pref-candidates></pref-candidates>` },
  args: { remember: 'story', candidates: 1 },
  play: tapping('[part=choose]', '[part=profile] summary'),
};

export const AfterAChoice = {};
export const LongText = states.longText;
export const RightToLeft = states.rightToLeft;
export const Dark = states.dark;
export const Phone = states.phone;

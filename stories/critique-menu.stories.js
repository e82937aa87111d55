import { html } from 'lit';
import { render, tapping } from './support/search.js';
import { states } from './support/states.js';

export default {
  title: 'Parts/critique-menu',
  component: 'critique-menu',
  render,
  parameters: {
    children: () => html`<pref-chips></pref-chips><pref-candidates></pref-candidates><critique-menu></critique-menu>`,
  },
  play: tapping('[data-attribute=price], [data-attribute=duration]'),
};

export const OnANumber = {};
export const OnACategory = { ...states.noPictures, play: tapping('[data-attribute=neighborhood]') };
export const OnASet = { ...states.noPictures, play: tapping('[data-attribute=features]') };
export const OnOpeningHours = { globals: { catalog: 'restaurants' }, play: tapping('[data-attribute=hours]') };
export const OnAChip = { play: tapping('[part=edit]') };
export const LongText = states.longText;
export const RightToLeft = states.rightToLeft;
export const Dark = states.dark;
export const Phone = states.phone;

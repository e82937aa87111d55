import { html } from 'lit';
import { render, tapping } from './support/search.js';
import { states } from './support/states.js';

export default {
  title: 'Parts/pref-candidates',
  component: 'pref-candidates',
  render,
  parameters: { children: () => html`<pref-candidates></pref-candidates>` },
};

export const BestMatches = {};
export const BeforeAnythingIsSaid = states.unstarted;
export const Expanded = { play: tapping('[part=more]') };
export const Chosen = { play: tapping('[part=choose]') };
export const Paging = { play: tapping('[part=all]') };
export const Loading = states.loading;
export const Failed = states.failed;
export const Relaxed = states.relaxed;
export const WithPictures = states.pictures;
export const NoPictures = states.noPictures;
export const LongText = states.longText;
export const RightToLeft = states.rightToLeft;
export const Dark = states.dark;
export const Phone = states.phone;

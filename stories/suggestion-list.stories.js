import { html } from 'lit';
import { render } from './support/search.js';
import { states } from './support/states.js';

export default {
  title: 'Parts/suggestion-list',
  component: 'suggestion-list',
  render,
  parameters: { children: () => html`<suggestion-list></suggestion-list>` },
};

export const WorthALook = {};
export const BeforeAnythingIsSaid = states.unstarted;
export const Loading = states.loading;
export const Failed = states.failed;
export const Relaxed = states.relaxed;
export const WithPictures = states.pictures;
export const NoPictures = states.noPictures;
export const LongText = states.longText;
export const RightToLeft = states.rightToLeft;
export const Dark = states.dark;
export const Phone = states.phone;

import { html } from 'lit';
import { render } from './support/search.js';
import { states } from './support/states.js';

export default {
  title: 'pref-search',
  component: 'pref-search',
  render,
  args: { strategy: 'coverage', ranking: 'cost', mode: 'critique', candidates: 3, suggestions: 3 },
};

export const InMidSearch = {};
export const FirstScreen = states.unstarted;
export const OneAtATime = { args: { mode: 'navigate' } };
export const WithoutASchema = { args: { src: 'data/cars.json' } };
export const Empty = { args: { src: 'data:application/json,[]' } };
export const Loading = states.loading;
export const Failed = states.failed;
export const Relaxed = states.relaxed;
export const WithPictures = states.pictures;
export const NoPictures = states.noPictures;
export const LongText = states.longText;
export const RightToLeft = states.rightToLeft;
export const Dark = states.dark;
export const Phone = states.phone;

export const ArrangedByTheHost = {
  parameters: {
    children: () => html`
      <pref-chips></pref-chips>
      <div style="display: grid; grid-template-columns: repeat(auto-fit, minmax(18em, 1fr)); gap: 2em">
        <pref-candidates></pref-candidates>
        <suggestion-list></suggestion-list>
      </div>
    `,
  },
};

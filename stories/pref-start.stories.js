import { html } from 'lit';
import { render, tapping } from './support/search.js';
import { states } from './support/states.js';

export default {
  title: 'Parts/pref-start',
  component: 'pref-start',
  render,
  parameters: { children: () => html`<pref-start></pref-start><pref-chips></pref-chips>` },
};

export const WaysToStart = states.unstarted;
export const WithAPlaceAndHours = {
  ...states.unstarted,
  globals: { catalog: 'restaurants' },
  args: { cases: 'data/guests.json', selections: 'Hotel Torre' },
};
export const Specifying = { play: tapping('[part=start][aria-expanded]') };
export const Loading = states.loading;
export const Failed = states.failed;
export const LongText = states.longText;
export const RightToLeft = states.rightToLeft;
export const Dark = states.dark;
export const Phone = states.phone;

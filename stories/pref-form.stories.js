import { html } from 'lit';
import { render, tapping } from './support/search.js';
import { states } from './support/states.js';

export default {
  title: 'Parts/pref-form',
  component: 'pref-form',
  render,
  parameters: {
    children: () => html`<pref-form></pref-form><pref-summary></pref-summary><pref-candidates></pref-candidates>`,
  },
  args: { mode: 'form' },
};

export const QuestionsFirst = states.unstarted;
export const WithResults = { play: tapping('[part=submit]') };
export const Loading = states.loading;
export const Failed = states.failed;
export const Relaxed = states.relaxed;
export const LongText = states.longText;
export const RightToLeft = states.rightToLeft;
export const Dark = states.dark;
export const Phone = states.phone;

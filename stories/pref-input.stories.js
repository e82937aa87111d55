import { html } from 'lit';
import { find, render } from './support/search.js';
import { states } from './support/states.js';

export default {
  title: 'Parts/pref-input',
  component: 'pref-input',
  render,
  parameters: { children: () => html`<pref-input></pref-input><pref-chips></pref-chips>` },
};

export const Empty = states.unstarted;
export const Typing = {
  globals: { catalog: 'houses' },
  async play({ canvasElement }) {
    const field = await find(canvasElement, '[part=input]');
    field.value = '3 bedrooms under 200k with a fireplace and a moat';
    field.dispatchEvent(new Event('input'));
  },
};
export const Loading = states.loading;
export const Failed = states.failed;
export const LongText = states.longText;
export const RightToLeft = states.rightToLeft;
export const Dark = states.dark;
export const Phone = states.phone;

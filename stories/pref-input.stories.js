import { html } from 'lit';
import { inHouses } from './houses.js';

export default { title: 'pref-input' };

export const Typing = () =>
  inHouses(html`<pref-input></pref-input><pref-chips></pref-chips><pref-candidates></pref-candidates>`);

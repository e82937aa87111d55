import { html } from 'lit';
import { inHouses } from './houses.js';

export default { title: 'pref-basket' };

export const KeepTwoItems = () =>
  inHouses(html`<pref-basket></pref-basket><pref-chips></pref-chips><pref-candidates></pref-candidates>`);

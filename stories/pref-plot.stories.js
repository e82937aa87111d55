import { html } from 'lit';
import { inHouses } from './houses.js';

export default { title: 'pref-plot' };

export const Plot = () =>
  inHouses(html`<pref-plot></pref-plot><pref-chips></pref-chips><pref-candidates></pref-candidates>`);

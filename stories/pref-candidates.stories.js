import { html } from 'lit';
import { inHouses } from './houses.js';

export default { title: 'pref-candidates' };

export const BestMatches = () => inHouses(html`<pref-candidates></pref-candidates>`);

export const BeforeAnythingIsSaid = () => inHouses(html`<pref-candidates></pref-candidates>`, []);

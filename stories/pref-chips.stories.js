import { html } from 'lit';
import { inHouses } from './houses.js';

export default { title: 'pref-chips' };

export const WishesAndAMust = () => inHouses(html`<pref-chips></pref-chips>`);

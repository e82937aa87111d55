import { html } from 'lit';
import { inHouses } from './houses.js';

export default { title: 'pref-trade-offs' };

export const TradeOffs = () =>
  inHouses(html`<pref-trade-offs></pref-trade-offs><pref-chips></pref-chips><pref-candidates></pref-candidates>`);

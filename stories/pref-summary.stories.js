import { html } from 'lit';
import { inHouses } from './houses.js';

export default { title: 'pref-summary' };

export const Counts = () => inHouses(html`<pref-summary></pref-summary>`);

export const MustsThatClash = () =>
  inHouses(html`<pref-summary></pref-summary>`, [
    { attribute: 'price', op: 'atMost', value: 90_000, strength: 'must' },
    { attribute: 'features', op: 'has', value: 'pool', strength: 'must' },
  ]);

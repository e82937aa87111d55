import { html } from 'lit';

export const wishes = [
  { attribute: 'price', op: 'atMost', value: 150_000 },
  { attribute: 'bedrooms', op: 'atLeast', value: 3, strength: 'must' },
  { attribute: 'yearBuilt', op: 'atLeast', value: 2000 },
  { attribute: 'features', op: 'has', value: 'fireplace' },
];

/** Parts inside a search on the houses. */
export const inHouses = (parts, preferences = wishes) => html`
  <pref-search src="data/houses.json" schema="data/houses.schema.json" .preferences=${preferences}>${parts}</pref-search>
`;

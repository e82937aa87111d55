import { html } from 'lit';
import { inHouses, wishes } from './houses.js';

export default {
  title: 'pref-search',
  args: { catalog: 'houses', strategy: 'coverage', candidates: 3, suggestions: 3, preferences: [] },
  argTypes: {
    catalog: { control: 'select', options: ['houses', 'used-cars', 'flights', 'diamonds', 'restaurants'] },
    strategy: { control: 'select', options: ['coverage', 'adaptive', 'lookahead', 'diversity', 'extremes', 'none'] },
    candidates: { control: { type: 'number', min: 1 } },
    suggestions: { control: { type: 'number', min: 0 } },
  },
  render: ({ catalog, strategy, candidates, suggestions, preferences }) => html`
    <pref-search
      src="data/${catalog}.json"
      schema="data/${catalog}.schema.json"
      strategy=${strategy}
      candidates=${candidates}
      suggestions=${suggestions}
      .preferences=${preferences}
    ></pref-search>
  `,
};

export const FirstScreen = {};

export const InMidSearch = { args: { preferences: wishes } };

export const WithoutASchema = { render: () => html`<pref-search src="data/cars.json"></pref-search>` };

export const ArrangedByTheHost = {
  render: () =>
    inHouses(html`
      <pref-chips></pref-chips>
      <div style="display: grid; grid-template-columns: 3fr 2fr; gap: 2em">
        <pref-candidates></pref-candidates>
        <suggestion-list></suggestion-list>
      </div>
    `),
};

export const Failed = { render: () => html`<pref-search src="data/missing.json"></pref-search>` };

export const Empty = { render: () => html`<pref-search .catalog=${[]}></pref-search>` };

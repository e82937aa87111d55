import { html } from 'lit';

export default { title: 'pref-start' };

export const WithAPlaceAndHours = () => html`
  <pref-search src="data/restaurants.json" schema="data/restaurants.schema.json" position="46.07, 11.12" cases="data/guests.json" selections="Hotel Torre">
    <pref-start></pref-start><pref-chips></pref-chips><pref-candidates></pref-candidates>
  </pref-search>
`;

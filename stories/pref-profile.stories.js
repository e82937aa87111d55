import { html } from 'lit';

export default { title: 'pref-profile' };

/** Choose a restaurant, and then open the panel. */
export const Remembering = () => html`
  <pref-search src="data/restaurants.json" schema="data/restaurants.schema.json" remember="story" candidates="1">
    <pref-profile></pref-profile><pref-chips></pref-chips><pref-candidates></pref-candidates>
  </pref-search>
`;

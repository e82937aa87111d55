import { html } from 'lit';

export default { title: 'pref-form' };

export const QuestionsFirst = () =>
  html`<pref-search mode="form" src="data/used-cars.json" schema="data/used-cars.schema.json"></pref-search>`;

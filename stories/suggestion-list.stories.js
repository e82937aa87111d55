import { html } from 'lit';
import { inHouses } from './houses.js';

export default { title: 'suggestion-list' };

export const WorthALook = () => inHouses(html`<suggestion-list></suggestion-list>`);

import '@pref-search/elements';
import { html } from 'lit';

export default {
  tags: ['autodocs'],
  decorators: [(story) => html`<div style="font-family: system-ui, sans-serif">${story()}</div>`],
};

import { html } from 'lit';

const icon = (path: string) => html`<svg class="icon" viewBox="0 0 16 16" aria-hidden="true"><path d=${path} /></svg>`;

export const icons = {
  check: icon('M3 8.5l3.2 3.2L13 4.8'),
  cross: icon('M4 4l8 8M12 4l-8 8'),
  plus: icon('M8 3v10M3 8h10'),
  minus: icon('M3 8h10'),
  down: icon('M8 3v10M4 9l4 4 4-4'),
  up: icon('M8 13V3M4 7l4-4 4 4'),
  about: icon('M3 6.5c3-3 7 2 10-1M3 11c3-3 7 2 10-1'),
  chevron: icon('M4 6l4 4 4-4'),
  undo: icon('M6 3L3 6l3 3M3 6h6.5a3.5 3.5 0 010 7H7'),
  refresh: icon('M13 2.5v3.2H9.8M12.7 5.5A5.2 5.2 0 1013.2 9'),
};

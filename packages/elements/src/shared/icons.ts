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
  pin: icon('M8 14.5S3.5 10 3.5 6.3a4.5 4.5 0 019 0C12.5 10 8 14.5 8 14.5zM8 6.3h.01'),
  clock: icon('M8 2a6 6 0 100 12A6 6 0 008 2zM8 5v3.2l2 1.3'),
  person: icon('M8 2.2a2.6 2.6 0 100 5.2 2.6 2.6 0 000-5.2zM3 14a5 4.2 0 0110 0'),
  search: icon('M7 2.5a4.5 4.5 0 100 9 4.5 4.5 0 000-9zM10.5 10.5L14 14'),
  star: icon('M8 1.5l2 4.3 4.6.5-3.4 3.2.9 4.6L8 11.8l-4.1 2.3.9-4.6-3.4-3.2L6 5.8z'),
  undo: icon('M6 3L3 6l3 3M3 6h6.5a3.5 3.5 0 010 7H7'),
  refresh: icon('M13 2.5v3.2H9.8M12.7 5.5A5.2 5.2 0 1013.2 9'),
};

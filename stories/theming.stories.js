import { render } from './support/search.js';

export default {
  title: 'Theming',
  component: 'pref-search',
  tags: ['!autodocs'],
  render,
  parameters: { controls: { include: /^--pref-/ } },
};

export const OneAccent = { args: { '--pref-accent': '#0a7d55' } };
export const PaleAccent = { args: { '--pref-accent': '#ffe600' } };
export const DarkAccentOnADarkPage = { args: { '--pref-accent': '#000080' }, globals: { page: 'dark' } };
export const Editorial = { globals: { theme: 'editorial' } };
export const Terminal = { globals: { theme: 'terminal' } };
export const Pop = { globals: { theme: 'pop' } };

import '../dist/languages/ar.js';
import '../dist/languages/de.js';
import '../dist/languages/ja.js';
import '@pref-search/elements';
import { Controls, Description, Primary, Title } from '@storybook/addon-docs/blocks';
import { setCustomElementsManifest } from '@storybook/web-components-vite';
import { html, nothing } from 'lit';
import { createElement, Fragment } from 'react';
import manifest from '../dist/custom-elements.json';
import { argTypesOf } from '../stories/support/arg-types.js';
import { catalogs } from '../stories/support/catalogs.js';
import './preview.css';

setCustomElementsManifest(manifest);

const toolbar = (title, icon, titles) => ({
  description: title,
  toolbar: {
    title,
    icon,
    dynamicTitle: true,
    items: Object.entries(titles).map(([value, text]) => ({ value, title: text })),
  },
});

const onAPage = (story, { globals: { theme, page, language } }) => html`
  ${theme === 'plain' ? nothing : html`<link rel="stylesheet" href="themes/${theme}.css" />`}
  <div class="page ${page}" lang=${language} dir=${language === 'ar' ? 'rtl' : 'ltr'}>${story()}</div>
`;

export default {
  tags: ['autodocs'],
  decorators: [onAPage],
  globalTypes: {
    catalog: toolbar(
      'Catalog',
      'database',
      Object.fromEntries(Object.entries(catalogs).map(([name, { title }]) => [name, title])),
    ),
    theme: toolbar('Theme', 'paintbrush', { plain: 'Plain', editorial: 'Editorial', terminal: 'Terminal', pop: 'Pop' }),
    page: toolbar('Page', 'contrast', { light: 'Light page', dark: 'Dark page' }),
    language: toolbar('Language', 'globe', { en: 'English', de: 'German', ja: 'Japanese', ar: 'Arabic' }),
  },
  initialGlobals: { catalog: 'houses', theme: 'plain', page: 'light', language: 'en' },
  parameters: {
    layout: 'fullscreen',
    controls: { expanded: true },
    options: { storySort: { order: ['pref-search', 'Theming', 'Own cards', 'Parts'] } },
    viewport: {
      options: {
        phone: { name: 'Phone', type: 'mobile', styles: { width: '360px', height: '740px' } },
        tablet: { name: 'Tablet', type: 'tablet', styles: { width: '768px', height: '1024px' } },
      },
    },
    docs: {
      canvas: { sourceState: 'none' },
      extractArgTypes: argTypesOf,
      // One story a page: the others need a toolbar setting or a viewport of their own.
      page: () =>
        createElement(Fragment, null, ...[Title, Description, Primary, Controls].map((block) => createElement(block))),
    },
  },
};

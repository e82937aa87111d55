import { html } from 'lit';
import { waitFor } from 'storybook/test';
import { inHouses } from './houses.js';

export default {
  title: 'critique-menu',
  tags: ['!autodocs'], // The menu is modal, so one page cannot show several.
  render: () => inHouses(html`<pref-candidates></pref-candidates><critique-menu></critique-menu>`),
};

const openOn = (attribute) => ({
  play: ({ canvasElement }) =>
    waitFor(
      () =>
        canvasElement
          .querySelector('pref-candidates')
          .shadowRoot.querySelector(`[data-attribute=${attribute}]`)
          .click(),
      { timeout: 10_000 },
    ),
});

export const OnANumber = openOn('price');
export const OnACategory = openOn('neighborhood');
export const OnASet = openOn('features');

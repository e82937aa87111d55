import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { test } from 'node:test';
import { accessFaults } from '../support/axe.js';
import { part, startSite } from '../support/site.js';

const open = await startSite();
const themes = readdirSync(new URL('../../dist/themes', import.meta.url));
const preferences = JSON.stringify([
  { attribute: 'price', op: 'atMost', value: 15 },
  { attribute: 'rating', op: 'atLeast', value: 4.7 },
  { attribute: 'features', op: 'has', value: 'terrace', strength: 'must' },
]);
const shop = ({ head = '', scheme = 'light', children = '' }) => `
  <html lang="en"><meta name="color-scheme" content="${scheme}"><title>Shop</title><script src="pref-search.js"></script>${head}
  <main><h1>Shop</h1><pref-search src="data/restaurants.json" schema="data/restaurants.schema.json" preferences='${preferences}'>${children}</pref-search></main>`;
const linkTo = (theme) => `<link rel="stylesheet" href="themes/${theme}">`;

for (const theme of themes) {
  for (const [width, scheme] of [
    [320, 'dark'],
    [1280, 'light'],
  ]) {
    test(`axe finds nothing under ${theme} at ${width} px on a ${scheme} page`, async () => {
      const html = shop({ head: `${linkTo(theme)}<style>html { background: Canvas }</style>`, scheme });
      const page = await open('shop.html', { html, viewport: { width, height: 800 }, reducedMotion: 'reduce' });
      for (const name of ['keep', 'more', 'choose']) await part(page, name).first().click();
      await part(page, 'directions').waitFor();
      await page.waitForTimeout(200);
      assert.deepEqual(await accessFaults(page), []);
      await page.locator('[data-attribute=price]').first().click();
      await part(page, 'histogram').waitFor();
      assert.deepEqual([...(await accessFaults(page)), ...page.faults], []);
    });
  }
}

test("each theme reaches the parts of the host's layout, and yields to the page's own accent", async () => {
  const looks = new Set();
  for (const head of ['', ...themes.map(linkTo)]) {
    const children = '<pref-chips></pref-chips><pref-candidates></pref-candidates>';
    const page = await open('shop.html', {
      html: shop({ head: `<style>html { --pref-accent: #f00 }</style>${head}`, children }),
    });
    const styleOf = (name, key) =>
      part(page, name)
        .first()
        .evaluate((one, wanted) => getComputedStyle(one)[wanted], key);
    assert.equal(await styleOf('must', 'backgroundColor'), 'color(srgb 1 0 0)');
    looks.add(`${await styleOf('tile', 'textAlign')} ${await styleOf('label', 'textTransform')}`);
  }
  assert.equal(looks.size, 4);
});

test('axe finds nothing in own cards on a phone', async () => {
  const pieces = ['title', 'match', 'values', 'like', 'keep', 'more', 'choose'].map(
    (name) => `<div data-show="${name}"></div>`,
  );
  const children = `<template slot="card"><p data-value="hours"></p>${pieces.join('')}</template>`;
  const page = await open('shop.html', {
    html: shop({ children }),
    viewport: { width: 320, height: 800 },
    reducedMotion: 'reduce',
  });
  await part(page, 'more').first().click();
  await part(page, 'details').waitFor();
  assert.deepEqual([...(await accessFaults(page)), ...page.faults], []);
});

test("a theme and a styled own card break no rule of default-src 'self'", async () => {
  const policy = `<meta http-equiv="Content-Security-Policy" content="default-src 'self'">`;
  const children = `<template slot="card"><link rel="stylesheet" href="card.css"><h3 data-field="name"></h3><div data-value="price"></div></template>`;
  const page = await open('shop.html', {
    html: shop({ head: policy + linkTo('pop.css'), children }),
    prepare: (opened) =>
      opened.route('**/card.css', (route) => route.fulfill({ contentType: 'text/css', body: 'h3 { padding: 7px }' })),
  });
  await page.locator('[data-attribute=price]').first().click();
  await part(page, 'choice').first().click();
  await page.waitForLoadState('networkidle');
  assert.equal(
    await page
      .locator('h3')
      .first()
      .evaluate((title) => getComputedStyle(title).padding),
    '7px',
  );
  assert.deepEqual(page.faults, []);
});

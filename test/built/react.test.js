import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { buildSync } from 'esbuild';
import * as elements from 'pref-search';
import * as components from 'pref-search/react';
import { renderToString } from 'react-dom/server';
import { demoFile } from '../../scripts/demo-files.js';
import { askForCheaper, startBrowser, startHost } from '../support/hosts.js';
import { shop } from '../support/react-shop.js';

test('each element has a component, in an entry that is marked for the client', () => {
  assert.deepEqual(Object.keys(components), Object.keys(elements));
  assert.match(readFileSync('dist/react.js', 'utf8'), /^'use client';/);
});

const contents = `
  import { hydrateRoot } from 'react-dom/client';
  import { shop } from './test/support/react-shop.js';
  window.root = hydrateRoot(document.querySelector('main'), shop);`;
const bundle = buildSync({ stdin: { contents, resolveDir: '.' }, bundle: true, format: 'esm', write: false });
const site = await startHost(['demo/data', 'dist'], { 'app.js': bundle.outputFiles[0].text });
const visit = await startBrowser();

test('what a server renders hydrates under StrictMode, with one view for each real change', async () => {
  const html = renderToString(shop);
  assert.match(html, /^<pref-search><output>Loading<\/output><pref-chips>/);
  const page = await visit(site.page(`<main>${html}</main><script type="module" src="app.js"></script>`));
  const cars = demoFile('used-cars');
  const showsUpTo = (most) =>
    page.getByText(String(cars.filter(({ price }) => price <= most).length), { exact: true }).waitFor();

  await showsUpTo(20_000);
  assert.match(await askForCheaper(page), /^Price under \$/);
  await page.evaluate(() => window.setMost(30_000));
  await showsUpTo(30_000);
  await page.evaluate(() => window.setMost(undefined));
  await showsUpTo(Infinity);
  assert.deepEqual(await page.evaluate(() => [window.changes, window.search.view.preferences.length]), [4, 1]);

  await page.evaluate(() => window.root.unmount());
  assert.deepEqual([await page.evaluate(() => window.search), page.faults, bundle.warnings], [null, [], []]);
});

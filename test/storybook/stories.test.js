import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { after, test } from 'node:test';
import { chromium } from 'playwright-core';
import sirv from 'sirv';
import { chromiumOptions } from '../../scripts/browser.js';
import { part } from '../support/site.js';

execFileSync('npm', ['run', '-s', 'build:storybook'], { stdio: 'pipe' });
const read = (path) => JSON.parse(readFileSync(path));
const { entries } = read('storybook-static/index.json');
const { declarations } = read('dist/custom-elements.json').modules[0];
const server = createServer(sirv('storybook-static'));
await once(server.listen(0, '127.0.0.1'), 'listening');
const address = `http://127.0.0.1:${server.address().port}/`;
const browser = await chromium.launch(chromiumOptions());
after(() => Promise.all([browser.close(), server.close()]));

const page = await browser.newPage({ reducedMotion: 'reduce' });
page.setDefaultTimeout(20_000);
await page.route('**/favicon.ico', (route) => route.fulfill({ status: 204 }));
const faults = [];
page.on('pageerror', (error) => faults.push(error.message));
page.on('console', (line) => line.type() === 'error' && faults.push(`${line.text()} ${line.location().url}`));

async function show(id, globals = '') {
  faults.length = 0;
  await page.goto(`${address}iframe.html?id=${id}&viewMode=${entries[id].type}&globals=a11y.manual:!true;${globals}`);
}

for (const { id, type, title, name } of Object.values(entries)) {
  test(`${title}: ${name}`, async () => {
    await show(id);
    const tag = title.split('/').at(-1);
    if (type === 'docs') {
      const { cssParts } = declarations.find(({ tagName }) => tagName === tag);
      await page.locator('.docblock-argstable').getByText(cssParts[0].name, { exact: true }).first().waitFor();
    } else {
      await page.waitForFunction(() => window.__STORYBOOK_PREVIEW__?.currentRender?.phase === 'finished');
      const status = { Loading: 'loading', Failed: 'error' }[name];
      if (status) await part(page, status).waitFor();
      else await page.waitForFunction(() => document.querySelector('pref-search').view);
      if (title.startsWith('Parts') && !status) await page.locator(`${tag} [part]:visible`).first().waitFor();
      if (name === 'Relaxed')
        assert.ok(await page.evaluate(() => document.querySelector('pref-search').view.relaxed.length));
    }
    const intended = { Failed: /404|load-failed/, 'With A Mistake': /prize/ }[name];
    assert.deepEqual(
      faults.filter((fault) => !intended?.test(fault)),
      [],
    );
  });
}

test('each catalog of the switch takes its wishes, and its musts clash', async () => {
  for (const catalog of ['lamps', 'wordy', 'cars', 'flights', 'diamonds', 'restaurants']) {
    for (const [story, sign] of [
      ['in-mid-search', 'must'],
      ['relaxed', 'notice'],
    ]) {
      await show(`pref-search--${story}`, `catalog:${catalog}`);
      await part(page, sign).first().waitFor();
      assert.deepEqual(faults, [], catalog);
    }
  }
});

test('a dark theme that arrives with the story turns the widget dark', async () => {
  await show('theming--terminal');
  await page.locator('pref-search .root.dark').waitFor();
  assert.deepEqual(faults, []);
});

test('every attribute has a control, which changes the live element', async () => {
  await page.goto(`${address}?path=/story/pref-search--in-mid-search`);
  for (const { name } of declarations[0].attributes)
    await page.locator(`[id="set-${name}"], [id="control-${name}"]`).waitFor();
  await page.locator('#control-candidates').fill('5');
  await part(page.frameLocator('#storybook-preview-iframe'), 'candidate').nth(4).waitFor();
  await page.getByRole('tab', { name: /Accessibility/ }).waitFor();
});

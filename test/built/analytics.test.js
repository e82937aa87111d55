import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { json } from 'node:stream/consumers';
import { test } from 'node:test';
import { setTimeout as pause } from 'node:timers/promises';
import { askForCheaper, startBrowser, startHost } from '../support/hosts.js';
import { samplesOf } from '../support/samples/markdown.js';
import { part, viewOf } from '../support/site.js';

const received = [];
const site = await startHost(['demo/data', 'dist'], {
  analytics: (request, response) => json(request).then((event) => response.end(String(received.push(event)))),
  'car.html': 'A car',
});
const visit = await startBrowser();

/** What has arrived since the last call, once anything has. */
async function next() {
  for (let tries = 0; tries < 500 && received.length === 0; tries++) await pause(20);
  return received.splice(0);
}

test('the recipe reports each step of a visit once, up to a choice that leaves the page', async () => {
  const [recipe] = samplesOf('docs/analytics.md');
  const page = await visit(
    site.page(`<script>${recipe.code}</script><script src="pref-search.js"></script>
      <pref-search src="used-cars.json" schema='{"link": "car.html?{id}"}'></pref-search>`),
  );
  const search = page.locator('pref-search');
  async function assertStep(name, ...wishes) {
    const events = await next();
    assert.deepEqual(events, [{ name, wishes, fullMatches: (await viewOf(page)).fullMatches }]);
  }

  assert.deepEqual(await next(), [{ name: 'shown', total: 804 }]);
  await search.evaluate((element) => element.setAttribute('candidates', '2'));
  await part(page, 'candidate').nth(2).waitFor({ state: 'detached' });
  await askForCheaper(page);
  await assertStep('prefer', 'price below');
  await part(page, 'input').fill('wagon');
  await page.keyboard.press('Enter');
  await assertStep('preferAll', 'body is');
  await part(page, 'undo').click();
  await assertStep('undo');
  await part(page, 'pass').click();
  await assertStep('pass');
  await search.evaluate((element) => element.prefer({ attribute: 'wings', op: 'highest' }));
  assert.deepEqual(await next(), [{ name: 'error', code: 'unknown-attribute' }]);

  const { candidates, suggestions } = await viewOf(page);
  await page.evaluate(() => addEventListener('pref-choose', (event) => event.preventDefault(), { once: true }));
  await part(part(page, 'candidate').nth(1), 'choose').click();
  assert.deepEqual(await next(), [{ name: 'choose', id: candidates[1].id, rank: 2, suggested: false }]);
  await part(part(page, 'suggestion').first(), 'choose').click();
  await page.waitForURL(/car\.html/);
  assert.deepEqual(await next(), [{ name: 'choose', id: suggestions[0].id, rank: 0, suggested: true }]);
});

test('the page lists every type of action', () => {
  const [actions] = /type Action = .*?\n\);/s.exec(readFileSync('packages/engine/src/state/update.ts', 'utf8'));
  const manual = readFileSync('docs/analytics.md', 'utf8');
  assert.deepEqual(
    [...actions.matchAll(/type: '(\w+)'/g)]
      .map(([, type]) => type)
      .filter((type) => !manual.includes(`| \`${type}\` |`)),
    [],
  );
});

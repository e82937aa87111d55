import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { askForCheaper, startBrowser, startHost } from '../support/hosts.js';
import { until } from '../support/serving.js';
import { part, viewOf } from '../support/site.js';

const [host, other, visit] = await Promise.all([startHost(['dist', 'demo/data']), startHost(['dist']), startBrowser()]);
const pageOf = (script, policy, src = 'houses.json') =>
  host.page(
    `<script ${script}></script><pref-search src="${src}"></pref-search>`,
    policy && { 'content-security-policy': policy },
  );
const [OWN, FOREIGN] = ['src="pref-search.js"', `src="${other.address}pref-search.js"`];
const TYPES = "require-trusted-types-for 'script'; trusted-types lit-html";

for (const [where, script, policy, workers, violations = 0] of [
  ["from the page's origin, under a strict policy", OWN, "default-src 'self'", 1],
  ['as a module', `type="module" ${OWN}`, "default-src 'self'", 1],
  ['from another origin', FOREIGN, undefined, 1],
  ['under Trusted Types', OWN, `${TYPES} pref-search`, 1],
  ['from another origin, under a strict policy', FOREIGN, `default-src 'self' ${other.address}`, 0, 1],
  ['where workers are forbidden', OWN, "worker-src 'none'", 0, 1],
  ['where its Trusted Types policy is not allowed', OWN, TYPES, 0, 1],
]) {
  test(`${where}, a large catalog is searched in ${workers ? 'a worker' : 'the page'}`, async () => {
    const page = await visit(pageOf(script, policy));
    assert.match(await askForCheaper(page), /under/);
    await until(() => page.workers().length === workers);
    assert.equal(page.violations.length, violations);
    if (violations === 0) assert.deepEqual(page.faults, []);
    await page.close();
  });
}

test('a script that was joined with others is not run a second time', async () => {
  host.files['all.js'] = `${readFileSync('dist/pref-search.js')};fetch('ran.txt')`;
  let runs = 0;
  host.files['ran.txt'] = (_, response) => response.end(String(++runs));
  const page = await visit(pageOf('src="all.js"'));
  await askForCheaper(page);
  assert.deepEqual([runs, page.workers().length], [1, 0]);
});

test('a bad file is refused as it is in the page, and leaves no worker', async () => {
  host.files['cut.json'] = readFileSync('demo/data/houses.json', 'utf8').slice(0, 300_000);
  const page = await visit(pageOf(OWN, undefined, 'cut.json'));
  assert.match(await part(page, 'error').innerText(), /"cut.json" is cut off/);
  await until(() => page.workers().length === 0);
});

test('progress is shown while the file comes', async () => {
  const bytes = readFileSync('demo/data/houses.json');
  let finish;
  host.files['slow.json'] = (_, response) => {
    response.writeHead(200, { 'content-length': bytes.length }).write(bytes.subarray(0, bytes.length / 4));
    finish = () => response.end(bytes.subarray(bytes.length / 4));
  };
  const page = await visit(pageOf(OWN, undefined, 'slow.json'));
  await until(async () => (await page.getByRole('progressbar').evaluate(({ value }) => value.toFixed(2))) === '0.25');
  finish();
  await part(page, 'candidate').first().waitFor();
});

test('only the latest catalog is shown, and only its worker lives on', async () => {
  const page = await visit(pageOf(OWN));
  await askForCheaper(page);
  await page.locator('pref-search').evaluate((search) => {
    window.totals = [];
    search.addEventListener('pref-change', ({ detail }) => window.totals.push(detail.view.total));
    search.src = 'diamonds.json';
  });
  await page.waitForEvent('worker');
  await page.locator('pref-search').evaluate((search) => (search.src = 'used-cars.json'));
  await until(async () => (await viewOf(page)).total === 804 && page.workers().length === 1);
  assert.deepEqual([await page.evaluate(() => window.totals), page.faults], [[804], []]);
});

test('a moved search keeps its worker, a removed one ends it, and one that comes back goes on', async () => {
  const page = await visit(pageOf(OWN));
  await askForCheaper(page);
  const [search, [worker]] = [await page.locator('pref-search').elementHandle(), page.workers()];
  await search.evaluate((element) => (document.body.prepend(element), element.pass()));
  assert.deepEqual(page.workers(), [worker]);
  await search.evaluate((element) => element.remove());
  await until(() => page.workers().length === 0);
  await search.evaluate(
    (element) => (document.body.append(element), element.prefer({ attribute: 'bedrooms', op: 'highest' })),
  );
  assert.equal((await viewOf(page)).preferences.length, 2);
  assert.deepEqual(page.faults, []);
});

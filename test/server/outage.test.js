import assert from 'node:assert/strict';
import { test } from 'node:test';
import { demoFile } from '../support/catalogs.js';
import { file } from '../support/command.js';
import { askForCheaper, startBrowser, startHost } from '../support/hosts.js';
import { serve, until } from '../support/serving.js';
import { part, viewOf } from '../support/site.js';

const [host, visit] = await Promise.all([startHost(['dist']), startBrowser()]);
const serving = (...words) => serve(file('cars.json'), '--allow-origin', host.address, ...words);
const said = async (page) => (await viewOf(page)).preferences.map(({ attribute }) => attribute);
const prefer = (page, attribute) =>
  page.locator('pref-search').evaluate((search, attribute) => search.prefer({ attribute, op: 'lowest' }), attribute);

async function begin() {
  file('cars.json', JSON.stringify(demoFile('used-cars')));
  const server = await serving();
  const page = await visit(
    host.page(`<script src="pref-search.js"></script><pref-search endpoint="${server.address}"></pref-search>`),
  );
  await askForCheaper(page);
  return { server, page };
}
const unhandled = (page) => page.faults.filter((fault) => !/^<pref-search>|Failed to load resource/.test(fault));

test('with the server down the widget says so, keeps what was said meanwhile, and can retry', async () => {
  const { server, page } = await begin();
  await server.stop();
  await prefer(page, 'mileage');
  assert.match(await part(page, 'error').innerText(), /not answering/);
  await prefer(page, 'doors');
  await part(page, 'undo').click();
  await page.locator('[part~=candidate] [data-attribute=price]').first().click();
  await page.getByRole('button', { name: 'Try again' }).click();
  await part(page, 'error').waitFor();
  assert.deepEqual([await said(page), await part(page, 'candidate').count()], [['price'], 3]);

  await serving('--port', new URL(server.address).port);
  await page.getByRole('button', { name: 'Try again' }).click();
  await until(async () => (await said(page)).length === 2);
  assert.equal(await part(page, 'error').count(), 0);
  await part(page, 'undo').click();
  await until(async () => (await said(page)).join() === 'price');
  assert.deepEqual(unhandled(page), []);
});

test('a slow server is said to be slow, and its answer still applies', async () => {
  const { server, page } = await begin();
  server.child.kill('SIGSTOP');
  const preferring = prefer(page, 'mileage');
  await page.getByText('longer than usual').waitFor();
  server.child.kill('SIGCONT');
  await preferring;
  await page.getByText('longer than usual').waitFor({ state: 'detached' });
  assert.deepEqual(await said(page), ['price', 'mileage']);
});

test('a page that is open while the attributes change goes on with the new ones', async () => {
  const { server, page } = await begin();
  await prefer(page, 'mileage');
  file('cars.json', JSON.stringify(demoFile('used-cars').map((car) => ({ ...car, mileage: undefined }))));
  await until(() => server.said.split('Read ').length > 2);
  await prefer(page, 'doors');
  await until(async () => (await said(page)).join() === 'price,doors');
  assert.equal(await part(page, 'error').count(), 0);
  assert.deepEqual(unhandled(page), []);
});

test('where ids are only places in the file, a changed file never puts another item in the basket', async () => {
  const cars = demoFile('used-cars').map((car) => ({ ...car, id: undefined }));
  const server = await serve(file('places.json', JSON.stringify(cars)), '--allow-origin', host.address);
  const page = await visit(
    host.page(`<script src="pref-search.js"></script><pref-search endpoint="${server.address}"></pref-search>`),
  );
  await part(page, 'keep').first().click();
  await until(async () => (await viewOf(page)).kept.length === 1);
  file('places.json', JSON.stringify(cars.slice(1)));
  await until(() => server.said.split('Read ').length > 2);
  await part(page, 'keep').nth(1).click();
  await until(() => /names another item now/.test(page.faults));
  assert.deepEqual([(await viewOf(page)).total, (await viewOf(page)).kept], [cars.length - 1, []]);
});

test("a host's own strategy works through a server", async () => {
  const { page } = await begin();
  const last = await page.locator('pref-search').evaluate(
    (search) =>
      new Promise((resolve) => {
        search.strategy = { suggest: ({ items }) => (resolve(items.at(-1).id), items.slice(-1)) };
      }),
  );
  await until(async () => (await viewOf(page)).suggestions.map(({ id }) => id).join() === last);
});

test('a link that holds more than the server takes still gives results', async () => {
  const { address } = await serve('demo/data/used-cars.json', '--allow-origin', host.address);
  const html = `<script src="pref-search.js"></script><pref-search endpoint="${address}" url-key="q"></pref-search>`;
  const page = await visit(`${host.page(html)}?q=v1${'~price:lowest'.repeat(51)}~end`);
  assert.match(await part(page, 'notice').innerText(), /Part of this link/);
  assert.equal(await part(page, 'candidate').count(), 3);
});

test('a site that the server does not allow is told what to do', async () => {
  const { address } = await serve('demo/data/hotels.json');
  const page = await visit(
    host.page(`<script src="pref-search.js"></script><pref-search endpoint="${address}"></pref-search>`),
  );
  assert.match(await part(page, 'error').innerText(), /--allow-origin names http:\/\/127/);
});

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { askForCheaper, startBrowser, startHost } from '../support/hosts.js';

const ODD = 'a~b:c,d!2c &=#%+ü';
const bikes = [
  { id: 'a', name: 'Ash', price: 600, city: 'Málaga', code: '007', extras: ['bell', ODD] },
  { id: 'b', name: 'Box', price: 450, city: 'Bern', code: 'true', extras: ['rack'] },
  { id: 'c', name: 'Cob', price: 900, city: 'Bern', code: 'x', extras: [] },
  { id: 'd', name: 'Dun', price: 300, city: 'Oslo', code: 'x', extras: ['bell'] },
];
const [host, visit] = await Promise.all([
  startHost(['dist', 'demo/data'], { 'bikes.json': JSON.stringify(bikes) }),
  startBrowser(),
]);
const tag = (attributes = 'url-key="q"') => `<pref-search src="bikes.json" ${attributes}></pref-search>`;
const pageOf = (...tags) => host.page(`<script src="pref-search.js"></script>${tags.join('')}`);
const search = (page, place = 0) => page.locator('pref-search').nth(place);
const prefer = (page, preference, place) =>
  search(page, place).evaluate((element, one) => element.prefer(one), preference);
const entries = (page) => page.evaluate(() => history.length);
const query = (page) => page.evaluate(() => location.search + location.hash);
const CHEAP = { attribute: 'price', op: 'atMost', value: 600 };
const BERN = { attribute: 'city', op: 'is', value: 'Bern' };

async function assertSaid(page, expected, place) {
  const said = () => search(page, place).evaluate(({ view }) => view?.preferences);
  for (let tries = 0; tries < 200 && JSON.stringify(await said()) !== JSON.stringify(expected); tries++)
    await sleep(20);
  assert.deepEqual(await said(), expected);
}

test("only our own parameter changes, and the host's history state stays", async () => {
  const page = await visit(`${pageOf(tag())}?campaign=spring%20sale&a=1+2&flag#reviews`);
  await page.evaluate(() => history.replaceState({ router: 7 }, ''));
  await assertSaid(page, []);
  await prefer(page, CHEAP);
  await prefer(page, BERN);
  assert.equal(await query(page), '?campaign=spring%20sale&a=1+2&flag&q=v1~price:atMost:600~city:is:Bern~end#reviews');
  assert.deepEqual(await page.evaluate(() => history.state), { router: 7 });
});

test('each action is one entry, loading and restoring are none, and "cleared" is not "untouched"', async () => {
  const page = await visit(pageOf(tag(`url-key="q" preferences='${JSON.stringify([BERN])}'`)));
  await assertSaid(page, [BERN]);
  const first = await entries(page);
  await search(page).evaluate((element) => element.pass());
  assert.equal(await query(page), '');
  await page.locator('[part~=remove]').click();
  await assertSaid(page, []);
  await page.reload();
  await assertSaid(page, []);
  await prefer(page, CHEAP);
  await prefer(page, BERN);
  const travel = async (steps, expected) => {
    await page.evaluate((by) => history.go(by), steps);
    await assertSaid(page, expected);
    assert.equal(await entries(page), first + 3);
  };
  await travel(-1, [CHEAP]);
  await travel(-1, []);
  await travel(1, [CHEAP]);
  await travel(-2, [BERN]);
  assert.equal(await query(page), '');
  assert.deepEqual(page.faults, []);
});

test('a shared link gives the same view, whatever the values hold, also once a host has encoded it again', async () => {
  const page = await visit(pageOf(tag()));
  await askForCheaper(page);
  await prefer(page, { attribute: 'extras', op: 'has', value: [ODD], importance: 5 });
  await prefer(page, { attribute: 'code', op: 'isNot', value: ['007', 'true'], strength: 'must' });
  await prefer(page, { attribute: 'text', op: 'matches', value: 'o' });
  await prefer(page, { attribute: 'city', op: 'any' });
  const shown = (one) => search(one).evaluate(({ view }) => [view.preferences, view.candidates.map(({ id }) => id)]);
  const encoded = new URL(page.url());
  encoded.searchParams.set('from', 'mail');
  for (const address of [page.url(), encoded.href]) {
    const other = await visit(address);
    await other.locator('[part~=candidate]').first().waitFor();
    assert.deepEqual(await shown(other), await shown(page));
    assert.equal(other.url(), address);
  }
});

test('a stored link of version 1 opens whole', async () => {
  const page = await visit(
    `${pageOf(tag())}?q=v1~price:below:600:wish:4:a~city:is:MALAGA,Bern:must~code:is:!3007~extras:lacks:rack,~end`,
  );
  await assertSaid(page, [
    { attribute: 'price', op: 'below', value: 600, strength: 'wish', importance: 4, from: 'a' },
    { attribute: 'city', op: 'is', value: ['MALAGA', 'Bern'], strength: 'must' },
    { attribute: 'code', op: 'is', value: '007' },
    { attribute: 'extras', op: 'lacks', value: ['rack'] },
  ]);
  assert.equal(await page.locator('[part~=notice]').count(), 0);
});

for (const [fault, link, kept] of [
  ['cut in half', 'v1~city:is:Bern~price:atMost:60', [BERN]],
  ['that names a field that is gone', 'v1~gears:atLeast:7~city:is:Bern~end', [BERN]],
  ['that names a value that is gone', 'v1~price:atMost:600~city:is:Paris:must~end', [CHEAP]],
  ['that was edited', 'v1~price:cheap~:::~__proto__:is:1~price:atMost:x~city:is:Bern~end', [BERN]],
  ['that is no link of ours', '%E0%A4%A', []],
]) {
  test(`of a link ${fault}, the valid parts apply, with a notice`, async () => {
    const page = await visit(`${pageOf(tag())}?q=${link}`);
    await assertSaid(page, kept);
    assert.match(await page.locator('[part~=notice]').innerText(), /Part of this link/);
    assert.equal(await page.locator('[part~=candidate]').count(), 3);
    assert.equal(await query(page), `?q=${link}`);
    await prefer(page, { attribute: 'code', op: 'is', value: 'x' });
    assert.equal(await page.locator('[part~=notice]').count(), 0);
    assert.deepEqual(page.faults, []);
  });
}

test("two searches neither read nor erase each other's parameter, and a shared key is refused", async () => {
  const page = await visit(pageOf(tag('url-key="bike"'), tag('url-key="helmet"'), tag('url-key="bike"'), tag('')));
  const dear = { attribute: 'price', op: 'highest' };
  for (const place of [0, 1, 2, 3]) await assertSaid(page, [], place);
  for (const [place, one] of [CHEAP, dear, BERN, BERN].entries()) await prefer(page, one, place);
  assert.equal(await query(page), '?bike=v1~price:atMost:600~end&helmet=v1~price:highest~end');
  assert.match(page.faults.join(), /Another search on this page has the url-key "bike"/);
  await page.goBack();
  await assertSaid(page, [], 1);
  await assertSaid(page, [CHEAP], 0);
});

test('a link gives no position away, and a removed search writes none', async () => {
  const page = await visit(
    pageOf('<pref-search src="restaurants.json" url-key="q" position="46.07, 11.12"></pref-search>'),
  );
  await assertSaid(page, []);
  await prefer(page, { attribute: 'distance', op: 'below', value: 1.87, from: 'trattoria-verde' });
  await search(page).evaluate((element) => (element.remove(), element.prefer({ attribute: 'price', op: 'lowest' })));
  assert.equal(await query(page), '?q=v1~distance:below:2~end');
});

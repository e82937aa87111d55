import assert from 'node:assert/strict';
import { test } from 'node:test';
import { demoFile } from '../support/catalogs.js';
import { part, startSite, viewOf } from '../support/site.js';

const open = await startSite();
const houses = demoFile('houses');
const twoLines = (type) =>
  `<script type="${type}" src="pref-search.js"></script><pref-search src="data/houses.json"></pref-search>`;

for (const [width, type] of [
  [1280, 'text/javascript'],
  [360, 'module'],
]) {
  test(`two lines give a whole visit at ${width} px, from a script of type ${type}`, async () => {
    const page = await open('shop.html', { html: twoLines(type), viewport: { width, height: 800 } });
    const best = part(page, 'candidate').first();
    const chips = (count) =>
      page.waitForFunction((n) => document.querySelector('pref-search').view.preferences.length === n, count);

    await best.locator('[data-attribute=price]').click();
    const { price } = (await viewOf(page)).candidates[0].item;
    await page.getByRole('button', { name: /^Cheaper/ }).click();
    await chips(1);
    const cheaper = houses.filter((house) => house.price < price).length.toLocaleString('en');
    assert.equal(await part(page, 'summary').innerText(), `2,930 items, ${cheaper} meet everything`);

    const [reason] = (await viewOf(page)).suggestions[0].reasons;
    await part(page, 'reason').first().click();
    await chips(2);
    const wished = await viewOf(page);
    assert.equal(wished.preferences[1].attribute, reason.attribute);
    assert.deepEqual(wished.candidates[0].unmet, []);

    const { neighborhood } = wished.candidates[0].item;
    await part(best, 'more').click();
    await best.locator('[data-attribute=neighborhood]').click();
    await page.getByRole('button', { name: /^Must/ }).click();
    await page.getByRole('button', { name: /^Like this/ }).click();
    await part(page, 'must').waitFor();
    assert.equal((await viewOf(page)).total, houses.filter((house) => house.neighborhood === neighborhood).length);

    await page.getByRole('button', { name: 'Undo' }).click();
    await chips(2);
    assert.deepEqual(await viewOf(page), wished);

    await page.evaluate(() => addEventListener('pref-choose', ({ detail }) => (window.chosen = detail)));
    await part(best, 'choose').click();
    await part(page, 'chosen').waitFor();
    assert.deepEqual(await page.evaluate(() => window.chosen.item), wished.candidates[0].item);
    assert.deepEqual(page.faults, []);
  });
}

for (const path of ['', 'used-cars.html', 'flights.html', 'diamonds.html']) {
  test(`the demo page /${path} searches, and its switch changes the strategy`, async () => {
    const page = await open(path);
    await part(page, 'suggestion').first().waitFor();
    await page.getByLabel('Suggestions').selectOption('none');
    await part(page, 'suggestion').first().waitFor({ state: 'detached' });
    assert.equal(await part(page, 'candidate').count(), 3);
    assert.deepEqual(page.faults, []);
  });
}

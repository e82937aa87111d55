import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { english } from '../../packages/elements/src/words/messages.ts';
import { part, startSite } from '../support/site.js';

const open = await startSite();
const page = (attributes) =>
  open('shop.html', {
    html: `<script src="pref-search.js"></script><pref-search src="data/used-cars.json" ${attributes}></pref-search>`,
  });

for (const file of readdirSync('packages/elements/languages')) {
  test(`${file} has every text with its placeholders, and is not in the main script`, () => {
    const { about, keywords, ...texts } = JSON.parse(readFileSync(`packages/elements/languages/${file}`, 'utf8'));
    const places = (table) =>
      Object.fromEntries(
        Object.entries(table).map(([key, text]) => [key, (text.other ?? text).match(/\{\d\}/g)?.sort()]),
      );
    assert.deepEqual(places(texts), places(english));
    assert.match(about, /Machine-written/);
    assert.ok(keywords.not ?? keywords.orLess);
    assert.ok(!readFileSync('dist/pref-search.js', 'utf8').includes(texts.others));
  });
}

test('lang loads its texts, formats and typed words, and can change on a live element', async () => {
  const shop = await page(
    `lang="de-DE" messages='{"choose": "Kaufen", "labels": {"price": "Preis"}, "values": {"Wagon": "Kombi"}}'`,
  );
  await shop.getByLabel('Was suchen Sie?').and(part(shop, 'input')).fill('Kombi unter 20.000');
  await shop.keyboard.press('Enter');
  await part(shop, 'chip').first().waitFor();
  assert.deepEqual(await part(shop, 'edit').allInnerTexts(), ['Preis unter 20.000', 'Body: Kombi']);
  assert.equal(await part(shop, 'choose').first().innerText(), 'Kaufen');
  await shop.locator('pref-search').evaluate((search) => (search.lang = 'ja'));
  await shop.getByText('Preis 20,000未満').waitFor();
  assert.deepEqual(shop.faults, []);
});

test('Arabic has its plural forms, and mirrors with dir', async () => {
  const shop = await page(`lang="ar" dir="rtl" filter='[{"attribute": "price", "op": "below", "value": 8800}]'`);
  await shop.getByText('عنصران').waitFor();
  const [title, choose] = await Promise.all(['title', 'choose'].map((name) => part(shop, name).first().boundingBox()));
  assert.ok(choose.x < title.x);
});

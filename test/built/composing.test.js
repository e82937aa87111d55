import assert from 'node:assert/strict';
import { test } from 'node:test';
import { startBrowser, startHost } from '../support/hosts.js';
import { part, viewOf } from '../support/site.js';

const CITIES = ['東京', '京都', '大阪', '札幌', '福岡', '奈良', '神戸', '横浜', '仙台', '金沢', 'Nagoya', 'Naha'];
const inns = [...CITIES, ...CITIES].map((city, id) => ({ id, name: `${city} ${id}`, city, price: 100 + id }));
const schema = { title: 'name', attributes: { city: { type: 'category' }, price: {} } };
const site = await startHost(['dist'], { 'inns.json': JSON.stringify(inns) });
const visit = await startBrowser();
const address = site.page(
  `<script src="pref-search.js"></script><pref-search src="inns.json" schema='${JSON.stringify(schema)}'></pref-search>`,
);

const FIELDS = {
  'the box': { open: (page) => part(page, 'input').click(), shows: (page) => part(page, 'understood') },
  'the finder': { open: (page) => part(page, 'start').last().click(), shows: (page) => page.locator('.found') },
  'the menu': {
    async open(page) {
      await page.getByRole('button', { name: /specify/ }).click();
      await page.locator('[data-specify=city]').click();
      await page.locator('dialog [type=search]').click();
    },
    shows: (page) => page.locator('.others .choice:first-child'),
  },
};

for (const [name, { open, shows }] of Object.entries(FIELDS)) {
  test(`in ${name}, keys do nothing while a word is composed, and the word still filters`, async () => {
    const page = await visit(address);
    const browser = await page.context().newCDPSession(page);
    const compose = (text) =>
      browser.send('Input.imeSetComposition', { text, selectionStart: text.length, selectionEnd: text.length });
    const field = page.locator('input:focus');
    await open(page);
    await field.waitFor();
    await page.evaluate(() => addEventListener('keydown', ({ key }) => console.error(`The host heard ${key}`)));

    await compose('きょう');
    await compose('京都');
    await shows(page).filter({ hasText: '京都' }).first().waitFor();
    for (const key of ['ArrowDown', 'ArrowUp'])
      await browser.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', key, windowsVirtualKeyCode: 229 });
    for (const key of ['Enter', 'Escape']) await page.keyboard.press(key);
    assert.equal(await field.inputValue(), '京都');

    // Android's keyboards compose every word. Had the field been rewritten, the letters would pile up.
    for (const text of ['N', 'Na', 'Nag', 'Nagoya']) await compose(text);
    await shows(page).filter({ hasText: 'Nagoya' }).first().waitFor();
    await browser.send('Input.insertText', { text: 'Nagoya' });
    assert.equal(await field.inputValue(), 'Nagoya');
    const { preferences, like } = await viewOf(page);
    assert.deepEqual([preferences, like, page.faults], [[], undefined, []]);

    if (name === 'the menu') await shows(page).click();
    else await page.keyboard.press('Enter');
    await part(page, 'chip').filter({ hasText: 'Nagoya' }).waitFor();
    await page.close();
  });
}

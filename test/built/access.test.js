import assert from 'node:assert/strict';
import { createRequire } from 'node:module';
import { test } from 'node:test';
import { part, startSite, viewOf } from '../support/site.js';

const open = await startSite();
const axePath = createRequire(import.meta.url).resolve('axe-core/axe.min.js');
const shop = (attributes, scheme = 'light') =>
  `<html lang="en" style="color-scheme: ${scheme}; background: Canvas; font-family: sans-serif"><title>Shop</title><script src="pref-search.js"></script><main><h1>Shop</h1><pref-search ${attributes}></pref-search></main>`;
const RESTAURANTS =
  'src="data/restaurants.json" schema="data/restaurants.schema.json" position="46.07, 11.12" remember="test"';
const must = (attribute, op, value) => ({ attribute, op, value, strength: 'must' });

/** Each goes on from the one before. */
function statesOf(page) {
  const tap = (name) => page.getByRole('button', { name }).first().click();
  const set = (properties) =>
    page.locator('pref-search').evaluate((search, given) => Object.assign(search, given), properties);
  const menuOn = async (attribute) => {
    await page.keyboard.press('Escape');
    await page.locator(`[data-attribute=${attribute}]`).first().click();
  };
  const awkward = Array.from({ length: 2000 }, (_, id) => ({
    name: `${'Averylongwordwithoutspaces'.repeat(3)} and a long title that goes on ${id}`,
    image: 'missing.png',
    town: `Town number ${id}`,
    ...Object.fromEntries(Array.from({ length: 39 }, (_, at) => [`measurement${at}`, (id * (at + 3)) % 97])),
  }));
  return {
    'the first screen': () => part(page, 'card').first().waitFor(),
    'finding by name': () => tap('Similar to…').then(() => page.keyboard.type('pizz')),
    'specifying and typing': () =>
      tap('Let me specify').then(() => part(page, 'input').fill('under 30 with terrace zzz')),
    'in mid-search': () => page.keyboard.press('Enter'),
    'the menu of a number': () => menuOn('price'),
    'the menu of a category': () => menuOn('cuisine'),
    'the menu of hours': () => menuOn('hours'),
    'editing a chip': () => page.keyboard.press('Escape').then(() => part(page, 'edit').first().click()),
    async 'details, the basket, a choice, the plot and the profile'() {
      await page.keyboard.press('Escape');
      for (const name of [/^More:/, /^Keep:/, /^Keep:/, /^Keep:/, /^Choose:/, '4 of 5']) await tap(name);
      for (const name of ['See them on a chart', 'What this device remembers']) await page.getByText(name).click();
      await page.getByLabel('Open a point').selectOption('0');
    },
    'musts that clash': () =>
      set({
        preferences: [
          must('cuisine', 'is', 'Pizza'),
          must('rating', 'above', 4.8),
          must('mood', 'is', 'Quiet'),
          must('distance', 'below', 1),
        ],
      }),
    paging: () => set({ preferences: [] }).then(() => tap('See all')),
    navigating: () => set({ mode: 'navigate' }),
    'the form': () => set({ mode: 'form' }),
    "the form's results": () => tap('Show results'),
    async 'long titles, broken pictures, 40 attributes and 2,000 values'() {
      await set({ mode: 'critique', catalog: awkward, schema: { keepInferred: true, attributes: { town: {} } } });
      await page.getByText('2,000 items').first().waitFor();
      await tap(/^More:/);
      await menuOn('town');
    },
    empty: () => page.keyboard.press('Escape').then(() => set({ catalog: [] })),
    failed: () => set({ catalog: null, src: 'missing.json' }).then(() => part(page, 'error').waitFor()),
    loading: () => page.route('**/slow.json', () => {}).then(() => set({ src: 'slow.json' })),
  };
}

// 640 px is a desk screen at 200% zoom.
for (const [width, scheme, forcedColors] of [
  [320, 'light'],
  [320, 'dark'],
  [1280, 'light'],
  [1280, 'dark'],
  [640, 'light', 'active'],
]) {
  test(`axe finds nothing, and nothing scrolls sideways, at ${width} px in ${forcedColors ? 'forced colours' : scheme}`, async () => {
    const page = await open('shop.html', {
      html: shop(RESTAURANTS, scheme),
      viewport: { width, height: 800 },
      reducedMotion: 'reduce',
      forcedColors,
    });
    await page.addScriptTag({ path: axePath });
    const faults = [];
    for (const [state, reach] of Object.entries(statesOf(page))) {
      await reach();
      await page.waitForTimeout(200);
      // axe reads the author's colours, which forced colours replace.
      const rules = { 'target-size': { enabled: true }, 'color-contrast': { enabled: !forcedColors } };
      const { violations } = await page.evaluate(
        (given) => window.axe.run({ rules: given, resultTypes: ['violations'] }),
        rules,
      );
      faults.push(...violations.map(({ id, nodes }) => `${state}: ${id} at ${nodes[0].target.flat().join(' ')}`));
      if (await page.evaluate(() => document.documentElement.scrollWidth > innerWidth))
        faults.push(`${state}: scrolls sideways`);
    }
    assert.deepEqual(faults, []);
  });
}

test('a whole visit by keyboard never loses the focus, and announces each change once', async () => {
  const page = await open('shop.html', { html: shop('src="data/houses.json" schema="data/houses.schema.json"') });
  await part(page, 'card').first().waitFor();
  await page.locator('.unseen[role=status]').evaluate((region) => {
    window.spoken = [];
    new MutationObserver(() => window.spoken.push(region.textContent.trim())).observe(region, {
      childList: true,
      subtree: true,
      characterData: true,
    });
  });
  const focusedPart = () =>
    page.evaluate(() => {
      let element = document.activeElement;
      while (element.shadowRoot?.activeElement) element = element.shadowRoot.activeElement;
      return element === document.body ? null : [...element.part, element.localName];
    });
  async function reach(name, key = 'Tab') {
    for (let presses = 0; !(await focusedPart())?.includes(name); presses++) {
      assert.ok(presses < 150, `${name} cannot be reached`);
      await page.keyboard.press(key);
    }
  }
  async function change(name, key) {
    await reach(name, key);
    await page.keyboard.press('Enter');
    await page.waitForFunction(() => window.spoken.length > 0);
    await page.waitForTimeout(200); // Time for a second announcement, if there were one.
    assert.ok(await focusedPart(), `the focus was lost after ${name}`);
    const spoken = await page.evaluate(() => window.spoken.splice(0));
    assert.deepEqual(spoken.map(Boolean), [true], `after ${name}`);
  }

  await reach('input');
  await page.keyboard.type('3 bedrooms under 200k');
  await change('input');
  await reach('value');
  await page.keyboard.press('Enter');
  await part(page, 'menu').waitFor();
  for (const name of ['choice', 'keep', 'trade-off', 'pass', 'reason']) await change(name);
  for (const name of ['remove', 'undo']) await change(name, 'Shift+Tab');
  for (const name of ['like', 'choose']) await change(name);
  assert.ok((await viewOf(page)).chosen);
  assert.deepEqual(page.faults, []);
});

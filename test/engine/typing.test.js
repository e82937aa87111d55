import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createCatalog, createSearch, understand } from '@pref-search/engine';
import fc from 'fast-check';
import { check } from '../support/arbitraries.js';
import { demoCatalog } from '../support/catalogs.js';
import { FIRST, LATER } from '../support/phrases.js';
import { ids, wish } from '../support/searching.js';

const catalogs = Object.fromEntries(Object.keys(FIRST).map((name) => [name, demoCatalog(name)]));
const written = ({ attribute, op, value = '', strength }) =>
  `${strength === 'must' ? '!' : ''}${attribute} ${op} ${value}`.trim();
const readings = (table) =>
  Object.entries(table).flatMap(([name, phrases]) =>
    Object.entries(phrases).map(([phrase, expected]) => ({
      phrase,
      expected,
      read: understand(catalogs[name], phrase).preferences.map(written).join('; '),
    })),
  );

test('nine typed phrases in ten are read rightly, the later ones included, and none gives a wrong must', () => {
  assert.deepEqual(
    readings(FIRST).filter(({ read, expected }) => read !== expected),
    [],
  );
  const later = readings(LATER);
  assert.ok(later.filter(({ read, expected }) => read === expected).length >= 0.9 * later.length);
  const musts = (text) => text.match(/![^;]*/g);
  for (const { read, expected } of later) assert.deepEqual(musts(read), musts(expected));
});

test('any text gives preferences that the search accepts, and a must only where it says so', () => {
  const words = fc.constantFrom(
    ...Object.values(FIRST).flatMap(Object.keys).join(' ').split(' '),
    '-5',
    '99:99',
    '1e9',
    '9'.repeat(120),
    'constructor',
  );
  check(600, fc.constantFrom(...Object.values(catalogs)), fc.array(words, { maxLength: 8 }), (catalog, typed) => {
    fc.pre(typed.join(' ').length <= 300);
    const { preferences } = createSearch(catalog).type(typed.join(' '));
    assert.ok(typed.includes('must') || preferences.every(({ strength }) => strength !== 'must'));
  });
});

test('a weekday stands for its dates, and a part of the day for its hours', () => {
  assert.deepEqual(understand(catalogs.flights, 'on friday morning').preferences.map(written), [
    'date is 2013-06-07',
    'departs below 12:00',
  ]);
});

test('a word of a label stands for it, unless far more items are about that word', () => {
  const shelves = {
    'Phone accessories': ['Case'],
    'Garden tools': ['Rake', 'Garden hose'],
    Mobiles: [...'ABCD'].map((name) => `Phone ${name}`),
  };
  const items = Object.entries(shelves).flatMap(([shelf, titles]) => titles.map((title) => ({ title, shelf })));
  const shop = createCatalog(items, { title: 'title', attributes: { shelf: { type: 'category' } } });
  assert.deepEqual(
    ['garden', 'phone', 'phone accessories'].map((text) => understand(shop, text).preferences.map(written).join()),
    ['shelf is Garden tools', 'text matches phone', 'shelf is Phone accessories'],
  );
});

const books = createCatalog([
  { id: 'a', title: 'Crème brûlée', description: '<p>A French dessert</p>', price: 9 },
  { id: 'b', title: 'Chocolate', description: 'Dessert, and more', price: 20 },
  { id: 'c', title: '抹茶ケーキ', price: 12 },
]);

test('words that are left over search the text, forgiving case, accents and a typo', () => {
  const found = (text) => {
    const search = createSearch(books);
    search.type(text);
    return ids(search.view().candidates).sort();
  };
  assert.deepEqual(['CREME', 'chcolate', 'desert', '抹茶', 'french chocolate'].map(found), [
    ['a'],
    ['b'],
    ['a', 'b'],
    ['c'],
    [],
  ]);
});

test('what means nothing is reported and hides nothing, and a whole text is undone in one step', () => {
  const search = createSearch(books);
  const { preferences, ignored } = search.type('zzzzz dessert under 10 no chocolate');
  assert.deepEqual(
    [preferences, ignored],
    [
      [wish('price', 'below', 10), wish('text', 'matches', 'dessert')],
      ['zzzzz', 'no', 'chocolate'],
    ],
  );
  search.clear('text');
  assert.equal(search.view().total, 3);
  search.undo();
  search.undo();
  assert.deepEqual(search.view().preferences, []);
});

test("the last word is completed from the catalog, and a language's own words are understood", () => {
  assert.deepEqual(understand(catalogs.houses, 'cheap with firep').completions, ['cheap with fireplace']);
  const wording = {
    locale: 'de',
    keywords: { below: 'unter', not: 'ohne' },
    labels: { bedrooms: 'Zimmer' },
    values: { pool: 'Schwimmbad' },
  };
  assert.deepEqual(
    understand(catalogs.houses, '3 Zimmer unter 150.000 ohne Schwimmbad', wording).preferences.map(written),
    ['bedrooms is 3', 'price below 150000', 'features lacks pool'],
  );
});

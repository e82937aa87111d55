import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createCatalog, createSearch, readCatalog } from '@pref-search/engine';
import { demoFile } from '../support/catalogs.js';
import { assertRefuses, ids, must, rankedIds, searchOf, wish } from '../support/searching.js';

const typesOf = ({ schema }) =>
  Object.fromEntries(Object.entries(schema.attributes).map(([name, { type }]) => [name, type]));

test('types and roles are inferred from all the items', () => {
  const items = Array.from({ length: 3000 }, (_, at) => ({
    id: at,
    name: `Flat ${at}`,
    url: `/flats/${at}`,
    price: at,
    size: { area: 20 },
    town: 'Bern',
    zip: '03011',
    pets: at % 2 === 0 ? true : 'no',
    extras: [],
    opens: '9:30',
    from: '2027-03-01',
    code: `X-${at}`,
    lat: 46.9,
  }));
  Object.assign(items.at(-1), { floor: 0, extras: ['lift'] });
  const catalog = createCatalog(items);
  assert.deepEqual(typesOf(catalog), {
    price: 'number',
    'size.area': 'number',
    town: 'category',
    zip: 'category',
    pets: 'boolean',
    extras: 'set',
    opens: 'time',
    from: 'date',
    floor: 'number',
  });
  const { id, title, link, attributes } = catalog.schema;
  assert.deepEqual([id, title, link, attributes.price.better], ['id', 'name', 'url', 'lower']);
  assert.equal(attributes['size.area'].label, 'Size area');
  assert.deepEqual(createCatalog(items, catalog.schema).schema, catalog.schema);
});

test('with no schema, suggestions lean the way that sellers charge for', () => {
  const search = searchOf(demoFile('houses'), [wish('price', 'below', 180000)], { candidates: 3 });
  const reasons = search.view().suggestions.flatMap((suggestion) => suggestion.reasons);
  assert.ok(reasons.some(({ op }) => op === 'atLeast'));
  assert.deepEqual(
    reasons.filter(({ op }) => op === 'atMost'),
    [],
  );
});

test('id 0, a repeated id and a missing id each give an item of its own', () => {
  const catalog = createCatalog(
    [{ id: 0 }, { id: 7 }, { id: 7 }, {}, { id: '7#2' }].map((item, kg) => ({ ...item, kg })),
  );
  const all = rankedIds(catalog, [wish('kg', 'lowest')]);
  assert.deepEqual([new Set(all).size, all[0], all[1], all[4]], [5, '0', '7', '7#2']);
  for (const from of all) assert.equal(rankedIds(catalog, [wish('kg', 'atLeast', 0, { from })])[0], from);
  assert.deepEqual(
    catalog.warnings.map(({ code, example }) => [code, example]),
    [['repeated-id', '"7"']],
  );
});

test('a value that cannot be read is unknown, with a warning', () => {
  const catalog = createCatalog([{ rent: 700 }, { rent: '980' }, { rent: 'on request' }, { rent: 'ask' }, { rent: 5 }]);
  const [{ attribute, count, message }] = catalog.warnings;
  assert.deepEqual([attribute, count], ['rent', 2]);
  assert.match(message, /2 .*"rent".*"on request"/);
  const { candidates } = searchOf(catalog, [wish('rent', 'lowest')]).view();
  assert.deepEqual(
    candidates.map(({ values }) => values.rent),
    [5, 700, 980, null, null],
  );
});

test('a schema that names a field that no item has gives a warning', () => {
  assert.match(createCatalog([{ rent: 1 }], { attributes: { rnet: {} } }).warnings[0].message, /"rnet"/);
});

test('spellings of one value count and match as one', () => {
  const items = ['Málaga', 'Ma\u0301laga', 'MALAGA', 'malaga ', 'かき', 'かぎ'].map((city) => ({ city }));
  const view = searchOf(items, [must('city', 'is', 'malaga')]).view();
  assert.deepEqual([view.total, view.candidates[3].values.city], [4, 'Málaga']);
  assert.equal(searchOf(items, [must('city', 'is', 'かき')]).view().total, 1);
});

test('a key with a dot wins over the nested field', () => {
  const items = [{ size: { w: 3, h: 4 }, 'size.w': 9, rooms: [{ beds: 2 }] }];
  const schema = { attributes: { 'size.w': {}, 'size.h': {}, beds: { path: 'rooms.0.beds' } } };
  assert.deepEqual(searchOf(items, [], { schema }).view().candidates[0].values, { 'size.w': 9, 'size.h': 4, beds: 2 });
});

test('ordinals, times and dates compare on their own scales', () => {
  const items = [
    { id: 'night', energy: 'a', leaves: '23:00', lands: '01:30', on: '2027-03-01T23:30:00-08:00' },
    { id: 'day', energy: 'C', leaves: '9:00 am', lands: '1:15 PM', on: '2027-03-02' },
    { id: 'odd', energy: 'Z', leaves: '25:00', lands: 7, on: '2027-02-30' },
  ];
  const attributes = {
    energy: { type: 'ordinal', values: ['D', 'C', 'B', 'A'] },
    lands: { type: 'time', after: 'leaves' },
    on: { type: 'date' },
  };
  const catalog = createCatalog(items, { attributes });
  const passing = (...said) => rankedIds(catalog, [must(...said)]);
  assert.deepEqual(passing('energy', 'atLeast', 'B'), ['night']);
  assert.deepEqual(passing('lands', 'atMost', '14:00'), ['day']);
  assert.deepEqual(passing('lands', 'is', '01:30+1'), ['night']);
  assert.deepEqual(passing('on', 'below', '2027-03-02'), ['night']);
  assert.equal(catalog.warnings.length, 3);
  assertRefuses(() => passing('energy', 'is', 'Z'), 'invalid-value', /D, C, B, A/);
});

test('a set may be written as one text', () => {
  const items = [{ extras: 'wifi; pool' }, { extras: 'wifi' }];
  const view = searchOf(items, [wish('extras', 'has', ['pool', 'wifi'])], {
    schema: { attributes: { extras: { separator: ';' } } },
  }).view();
  assert.deepEqual([view.candidates[1].match, view.candidates[1].misses], [0.5, [{ labels: ['pool'] }]]);
});

test('titles, images and links take paths, fallbacks and templates', () => {
  const items = [{ make: 'Saab', year: 2005, photos: ['a.jpg'], slug: 'a/b?c' }];
  const schema = { title: '{year} {make}', image: ['photo', 'photos.0'], link: '/cars/{slug}' };
  const [{ title, image, link }] = searchOf(items, [], { schema }).view().candidates;
  assert.deepEqual([title, image, link], ['2005 Saab', 'a.jpg', '/cars/a%2Fb%3Fc']);
});

test('a field named like a built-in is a field like any other', () => {
  const catalog = readCatalog('[{"__proto__": 2, "constructor": "x"}, {"__proto__": 1}]');
  const search = searchOf(catalog, [wish('__proto__', 'lowest'), wish('constructor', 'is', 'x')]);
  assert.deepEqual([ids(search.view().candidates), search.view().candidates[1].values.constructor], [['0', '1'], null]);
});

test('an empty catalog gives an empty view', () => {
  const { total, candidates, suggestions } = createSearch(readCatalog('\ufeff[]')).view();
  assert.deepEqual([total, candidates, suggestions], [0, [], []]);
});

test('a bad file or schema is refused with its cause and its fix', () => {
  const wide = Object.fromEntries(Array.from({ length: 501 }, (_, at) => [`f${at}`, at]));
  const loop = {};
  loop.loop = loop;
  for (const [call, code, message] of [
    [() => readCatalog('<!doctype html><p>Not found'), 'invalid-json', /HTML.*Check the address/],
    [() => readCatalog('[{"id": 1}, {"name": "a ] b'), 'invalid-json', /cut off/],
    [() => readCatalog('[{"id": 1}'), 'invalid-json', /cut off/],
    [() => readCatalog('[{"id": 1} {"id": 2}]'), 'invalid-json', /not valid JSON/],
    [() => readCatalog(' '), 'invalid-json', /empty/],
    [() => createCatalog([1, 2]), 'invalid-catalog', /one object for each item/],
    [() => createCatalog([wide]), 'too-large', /500/],
    [() => createCatalog([loop]), 'too-large', /32 levels/],
    [() => createCatalog([], { titel: 'name' }), 'invalid-schema', /"titel".*title/],
    [() => createCatalog([], { attributes: { a: { type: 'money' } } }), 'invalid-schema', /"money".*number/],
    [() => createCatalog([], { attributes: { a: { type: 'ordinal' } } }), 'invalid-schema', /no "values"/],
    [() => createCatalog([], { attributes: { a: { currency: '$' } } }), 'invalid-schema', /"USD"/],
    [() => createCatalog([{ a: 1 }], { kind: 'a' }), 'invalid-schema', /"kind".*category/],
  ]) {
    assertRefuses(call, code, message);
  }
});

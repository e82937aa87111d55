import assert from 'node:assert/strict';
import { test } from 'node:test';
import { demoCatalog } from '../support/catalogs.js';
import { assertNear, ids, must, rankedIds, searchOf, wish } from '../support/searching.js';

const itemsOf = (name, values) => values.map((value, at) => ({ id: 'abcdefghij'[at], [name]: value }));

test('negative and decimal values keep their order', () => {
  assert.deepEqual(rankedIds(itemsOf('cold', [0, -4, -18]), [must('cold', 'below', -4)]), ['c']);
  const [, , heavy] = searchOf(itemsOf('kg', [0.3, 0.1, 0.25]), [wish('kg', 'atMost', 0.1)]).view().candidates;
  assert.deepEqual([heavy.id, heavy.misses], ['a', [{ by: 0.2 }]]);
});

test('an unknown value is never the cheapest, and is unmet', () => {
  const items = itemsOf('price', [null, 40, undefined, '', 900]);
  for (const preference of [wish('price', 'lowest'), wish('price', 'atMost', 1000), wish('price', 'isNot', 5)]) {
    const { candidates, fullMatches } = searchOf(items, [preference]).view();
    assert.deepEqual(ids(candidates), ['b', 'e', 'a', 'c', 'd']);
    assert.deepEqual([fullMatches, candidates[1].unmet, candidates[2].unmet], [2, [], [preference]]);
  }
});

test('an empty list is a known "none", and a list of nulls is unknown', () => {
  const view = searchOf(itemsOf('tags', [[], [null], ['wifi']]), [must('tags', 'lacks', 'wifi')]).view();
  assert.deepEqual([ids(view.candidates), view.unstated], [['a'], 1]);
});

test('one mansion does not make price irrelevant', () => {
  const items = [
    { id: 'cheap', price: 100, garden: false },
    ...[120, 150, 180].map((price) => ({ id: `at ${price}`, price, garden: false })),
    { id: 'dear', price: 200, garden: true },
    { id: 'mansion', price: 1e7, garden: false },
  ];
  const stated = [wish('price', 'lowest', undefined, { importance: 5 }), wish('garden', 'is', true)];
  assert.equal(rankedIds(items, stated)[0], 'cheap');
});

test('a miss costs more the larger it is, even far beyond the spread', () => {
  assert.deepEqual(rankedIds(itemsOf('size', [3e6, 2e6, 1e6, 3, 2, 1]), [wish('size', 'below', 0)]), [...'fedcba']);
});

test('"around" is met within the step', () => {
  const schema = { attributes: { size: { step: 0.1 } } };
  const view = searchOf(itemsOf('size', [0.5, 0.8, 0.65, 0.81]), [wish('size', 'around', 0.7)], { schema }).view();
  assert.deepEqual([ids(view.candidates), view.fullMatches], [[...'cbda'], 2]);
});

test('importance decides between two wishes, and further critiques add weight', () => {
  const items = [
    { id: 'red', colour: 'red', size: 'S' },
    { id: 'large', colour: 'blue', size: 'L' },
  ];
  const [red, large] = [wish('colour', 'is', 'red'), wish('size', 'is', 'L')];
  assert.equal(rankedIds(items, [red, large])[0], 'red');
  assert.equal(rankedIds(items, [red, { ...large, importance: 4 }])[0], 'large');
  assert.equal(rankedIds(items, [{ ...red, importance: 5 }, large, large, large])[0], 'red');
  assertNear(searchOf(items, [red, large, large]).view().candidates[0].match, 3.6 / 6.6);
  assert.equal(searchOf(items, Array(9).fill(red)).state.weights.colour, 5);
});

test('ties go to the likest item, then the better, then the fuller, then the earlier', () => {
  const items = [
    { id: 'bare', pets: true, stars: 3, town: null },
    { id: 'first', pets: true, stars: 3, town: 'Bern' },
    { id: 'second', pets: true, stars: 3, town: 'Bern' },
    { id: 'better', pets: true, stars: 5, town: 'Bern' },
    { id: 'like', pets: true, stars: 1, town: 'Chur' },
    { id: 'seen', pets: false, stars: 1, town: 'Chur' },
  ];
  assert.deepEqual(rankedIds(items, [wish('pets', 'is', true)]), ['better', 'first', 'second', 'bare', 'like', 'seen']);
  assert.equal(rankedIds(items, [wish('pets', 'is', true, { from: 'seen' })])[0], 'like');
});

test('"cheaper than this" aims a step lower, not one dollar', () => {
  const items = Array.from({ length: 1000 }, (_, price) => ({ id: price, price }));
  const schema = { attributes: { price: { step: 50 } } };
  assert.deepEqual(rankedIds(items, [wish('price', 'below', 700, { from: 700 })], { schema, candidates: 1 }), ['650']);
});

test('one variant must meet all preferences, and an item counts and shows once', () => {
  const offer = (size, price) => ({ size, price });
  const shoes = [
    { id: 'runner', brand: 'A', offers: [offer(41, 50), offer(42, 90)] },
    { id: 'walker', brand: 'B', offers: [offer(42, 70), offer(42, 60), offer(43, 10)] },
  ];
  const flat = shoes.flatMap(({ id, brand, offers }) => offers.map((one) => ({ model: id, brand, ...one })));
  for (const [items, schema] of [
    [shoes, { variants: 'offers' }],
    [flat, { group: 'model' }],
  ]) {
    const search = searchOf(items, [must('size', 'is', 42), wish('price', 'atMost', 65)], { schema });
    const { candidates, total, fullMatches } = search.view();
    assert.deepEqual([ids(candidates), total, fullMatches], [['walker', 'runner'], 2, 1]);
    assert.deepEqual(candidates[0].values, { brand: 'B', size: 42, price: 60 });
    search.choose('walker');
    assert.equal(search.view().chosen.variant.price, 60);
  }
});

test('sold-out items come last and are never suggested', () => {
  const items = [
    { id: 'gone', price: 1, stock: 0, colour: 'gold' },
    { id: 'a', price: 5, stock: 3, colour: 'red' },
    { id: 'b', price: 9, stock: null, colour: 'blue' },
  ];
  const options = { schema: { available: 'stock' } };
  const { candidates } = searchOf(items, [wish('price', 'lowest')], options).view();
  assert.deepEqual([ids(candidates), candidates[2].available], [['a', 'b', 'gone'], false]);
  assert.deepEqual(ids(searchOf(items, [wish('price', 'lowest')], { ...options, candidates: 1 }).view().suggestions), [
    'b',
  ]);
});

test("the host's filter is never shown, never given up, and keeps its values out of the menu", () => {
  const items = itemsOf('town', ['Bern', 'Chur', 'Thun']);
  const search = searchOf(items, [must('town', 'is', 'Chur')], { filter: [wish('town', 'isNot', 'Chur')] });
  const view = search.view();
  assert.deepEqual([ids(view.candidates), view.preferences], [['a', 'c'], view.relaxed]);
  const listed = search.critiques({ attribute: 'town' }).others.map(({ preference }) => preference.value);
  assert.deepEqual(listed, ['Bern', 'Thun']);
  assert.equal(searchOf(items, [must('town', 'is', 'Bern')], { filter: [wish('town', 'is', 'Oslo')] }).view().total, 0);
});

test('a must that was given up applies again once it can', () => {
  const items = [
    { id: 'a', garden: true, rent: 900 },
    { id: 'b', garden: false, rent: 500 },
  ];
  const search = searchOf(items, [must('garden', 'is', true), must('rent', 'below', 600)]);
  assert.deepEqual([ids(search.view().candidates), search.view().relaxed], [['b'], [must('garden', 'is', true)]]);
  search.clear('rent');
  assert.deepEqual([ids(search.view().candidates), search.view().relaxed], [['a'], []]);
});

test('the first screen has typical items that differ, and leaves out bare ones', () => {
  const { candidates } = searchOf(demoCatalog('houses'), [], { candidates: 3 }).view();
  assert.ok(candidates.every(({ values }) => values.price > 87_500 && values.price < 335_000));
  assert.equal(new Set(candidates.map(({ values }) => values.neighborhood)).size, 3);

  const items = [{ id: 'bare' }, ...itemsOf('size', [1, 2, 3]).map((item) => ({ ...item, name: item.id }))];
  assert.deepEqual(rankedIds(items, [], { candidates: 3 }).sort(), ['a', 'b', 'c']);
});

// Paths that only long lists take, held to what the whole order says.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { costsOf, createCatalog, emptyState, itemAt, beliefs, details, plot, search } from '@pref-search/engine';
import { inventShop, shopSchema } from '../../scripts/invent-shop.js';
import { check } from '../support/arbitraries.js';
import { ids } from '../support/searching.js';

// Dearest first, which is the worst case for keeping the best so far.
const items = [...inventShop(11_000, 11)].sort((a, b) => b.price - a.price);
const catalog = createCatalog(items, shopSchema);
const WISHES = { price: 'below', rating: 'atLeast', colour: 'is', weight: 'around', year: 'isNot', width: 'lowest' };
const states = fc
  .tuple(fc.nat(items.length - 1), fc.subarray(Object.keys(WISHES), { minLength: 1, maxLength: 3 }))
  .map(([at, names]) => ({
    ...emptyState(),
    preferences: names.map((attribute) => ({
      attribute,
      op: WISHES[attribute],
      value: attribute === 'width' ? undefined : items[at][attribute],
      from: items[at].id,
    })),
  }));

test('the short list holds the 200 best, and the three best for each hidden preference', () => {
  check(6, fc.noShrink(states), (state) => {
    const order = [1, 2].flatMap((page) => ids(search(catalog, { ...state, page }, { candidates: 10_000 }).candidates));
    let offered;
    const view = search(catalog, state, { strategy: { suggest: (list) => ((offered = ids(list.items)), []) } });
    assert.deepEqual([...ids(view.candidates), ...offered.slice(0, 200)], order.slice(0, 203));
    const rows = order.slice(3).map((id) => catalog.rowOf({ id }));
    for (const { preference } of beliefs(catalog, state, { strategy: 'lookahead' })) {
      const { met } = costsOf(catalog, preference);
      const best = rows
        .filter((row) => met[row])
        .slice(0, 3)
        .map((row) => catalog.refOf(row).id);
      assert.deepEqual(
        best.filter((id) => !offered.includes(id)),
        [],
        JSON.stringify(preference),
      );
    }
    // Details compare row by row, where the list works its ties out a column at a time.
    for (const place of [0, 2, 150, 4000]) assert.equal(details(catalog, state, { id: order[place] }).rank, place + 1);
  });
});

test('the count of full matches is that of the rows that meet every preference', () => {
  check(40, states, fc.constantFrom('cost', 'similarity'), (state, ranking) => {
    const tables = state.preferences.map((preference) => costsOf(catalog, preference).met);
    const { length } = items.filter((_, row) => tables.every((met) => met[row]));
    assert.equal(search(catalog, state, { ranking, strategy: 'none' }).fullMatches, length);
  });
});

test("a search inside a host's strategy leaves the search around it as it was", () => {
  const state = { ...emptyState(), preferences: [{ attribute: 'price', op: 'around', value: 300 }] };
  const picking = (meanwhile) =>
    search(catalog, state, { strategy: { suggest: (list) => (meanwhile(), list.items.slice(-2)) } });
  const other = () =>
    search(catalog, { ...state, preferences: [{ attribute: 'rating', op: 'lowest' }] }, { strategy: 'lookahead' });
  assert.deepEqual(
    picking(other),
    picking(() => {}),
  );
});

test('every id, amount and list is read back as itself', () => {
  const record = fc.record({
    id: fc.stringMatching(/^[ab0-9é]{1,4}$/),
    amount: fc.oneof(fc.integer({ min: -3, max: 3 }), fc.double({ min: -1e9, max: 1e9, noNaN: true })),
    labels: fc.array(
      fc.nat(80).map((label) => `l${label}`),
      { maxLength: 6 },
    ),
  });
  check(60, fc.uniqueArray(record, { selector: ({ id }) => id, minLength: 1, maxLength: 300, size: 'max' }), (list) => {
    const read = createCatalog(list, { attributes: { amount: { type: 'number' }, labels: { type: 'set' } } });
    for (const { id, amount, labels } of list) {
      const { values } = itemAt(read, read.rowOf({ id }));
      assert.deepEqual([values.amount, values.labels.sort()], [amount + 0, [...new Set(labels)].sort()]);
    }
  });
});

test('a column with more values than two bytes can tell apart keeps them all', () => {
  const wide = createCatalog(Array.from({ length: 70_000 }, (_, id) => ({ id, price: id / 2 })));
  const state = { ...emptyState(), preferences: [{ attribute: 'price', op: 'highest' }] };
  assert.deepEqual(ids(search(wide, state).candidates), ['69999', '69998', '69997']);
});

test('where no row dominates another, lookahead stops after so many comparisons, and says so', () => {
  const front = createCatalog(
    Array.from({ length: 60_000 }, (_, id) => ({ id, price: id, delay: -id, size: (id * 7919) % 1000 })),
  );
  const state = { ...emptyState(), preferences: ['price', 'delay'].map((attribute) => ({ attribute, op: 'lowest' })) };
  const view = search(front, state, { strategy: 'lookahead' });
  assert.deepEqual([view.approximate, view.suggestions.length], [true, 3]);
  assert.deepEqual(search(front, state, { strategy: 'lookahead' }), view);
  assert.equal(
    search(catalog, { ...state, preferences: state.preferences.slice(0, 1) }, { strategy: 'lookahead' }).approximate,
    undefined,
  );
});

test('"about" a price leaves the cheap end as the good one on the plot', () => {
  const frontOf = (...preferences) =>
    plot(catalog, { ...emptyState(), preferences }, { x: 'rating', y: 'price' }).front.map(({ values }) => values);
  assert.deepEqual(frontOf({ attribute: 'price', op: 'around', value: 100 }), frontOf());
});

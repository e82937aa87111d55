// The worked examples of Ricci and Nguyen, on a catalog built around their Bouganville.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createCatalog, createSearch } from '@pref-search/engine';
import { assertNear, ids, must, rankedIds, searchOf, wish } from '../support/searching.js';

const restaurants = [
  ['Bouganville', 1601, ['pizzeria'], 20, ['air_conditioned', 'smoking_room'], [2, 3, 4, 5, 6, 7], ['credit_card']],
  ['Near', 480, ['spaghetteria'], 10, [], [1, 2, 3, 4, 5], []],
  ['Weekend', 1900, ['spaghetteria'], 25, ['hotel'], [6, 7], []],
  ['Far', 2600, ['spaghetteria'], 30, ['smoking_room', 'hotel'], [5, 6, 7], []],
  ['Smoky', 540, ['osteria'], 40, ['smoking_room'], [6], []],
].map(([id, distance, type, cost, traits, days, payment]) => ({ id, distance, type, cost, traits, days, payment }));
const schema = {
  attributes: { distance: { step: 100 }, type: {}, cost: { step: 5 }, traits: {}, days: {}, payment: {} },
};
const similar = { schema, ranking: 'similarity' };
const standing = (...said) =>
  searchOf(restaurants, said, similar)
    .view()
    .preferences.map(({ op, value }) => `${op} ${value}`);

test('a product is a vector of numbers and sets', () => {
  const { id, ...values } = restaurants[0];
  assert.deepEqual(searchOf(restaurants, [], similar).find(id)[0].values, values);
});

test('within 2 km and open at the weekend, preferably spaghetti', () => {
  const query = [must('distance', 'atMost', 2000), must('days', 'has', [6, 7]), wish('type', 'has', 'spaghetteria')];
  for (const ranking of ['cost', 'similarity'])
    assert.deepEqual(rankedIds(restaurants, query, { schema, ranking }), ['Weekend', 'Bouganville']);
});

test('a wish for a smoking room joins a pattern of 500 m', () => {
  const pattern = [wish('distance', 'around', 500)];
  assert.equal(rankedIds(restaurants, pattern, similar)[0], 'Near');
  assert.equal(rankedIds(restaurants, [...pattern, wish('traits', 'has', 'smoking_room')], similar)[0], 'Smoky');
});

test('below 30 and then above 10 is between 10 and 30, and a bound that cannot hold replaces the older', () => {
  const between = [must('cost', 'below', 30), must('cost', 'above', 10)];
  assert.deepEqual(rankedIds(restaurants, between, similar).sort(), ['Bouganville', 'Weekend']);
  assert.deepEqual(standing(must('cost', 'below', 20), must('cost', 'above', 30)), ['above 30']);
});

test('"greater is better" puts the pattern one step above, and "less is better" one below', () => {
  const best = (...said) => searchOf(restaurants, said, similar).view().candidates[0];
  assert.deepEqual([best(wish('cost', 'above', 20)).id, best(wish('cost', 'above', 20)).match], ['Weekend', 1]);
  assert.equal(best(wish('cost', 'below', 25)).id, 'Bouganville');
});

test('"contain is better" adds to the set, and similarity is 1 minus the weighted Euclidean distance', () => {
  const said = [
    wish('traits', 'has', 'smoking_room'),
    wish('traits', 'has', 'hotel', { importance: 3 }),
    wish('type', 'has', 'spaghetteria', { importance: 2 }),
  ];
  const { candidates } = searchOf(restaurants, said, similar).view();
  assert.deepEqual(ids(candidates).slice(0, 2), ['Far', 'Weekend']);
  assertNear(candidates.find(({ id }) => id === 'Smoky').match, 1 - Math.sqrt((3 * 0.5 ** 2 + 2 * 1 ** 2) / 5));
});

test('a must and a wish raise the weight alike, and NoPref drops both and sets it to the minimum', () => {
  const search = searchOf(restaurants, [wish('cost', 'below', 40), must('cost', 'above', 10)], similar);
  assertNear(search.state.weights.cost, 3.6);
  search.prefer(wish('cost', 'below', 30));
  assertNear(search.state.weights.cost, 4.32);
  search.prefer(wish('cost', 'any'));
  assert.deepEqual([search.state.weights.cost, search.view().total, search.view().preferences.length], [1, 5, 1]);
});

test('the relaxation of least risk is made a wish, and the visitor can take another', () => {
  const search = searchOf(
    restaurants,
    [must('cost', 'below', 15, { importance: 2 }), must('traits', 'has', 'smoking_room', { importance: 4 })],
    similar,
  );
  assert.deepEqual(
    [search.view().relaxed[0].attribute, ids(search.view().candidates)],
    ['cost', ['Bouganville', 'Far', 'Smoky']],
  );
  assert.deepEqual(
    search.view().relaxations.map(({ count }) => count),
    [3, 1],
  );
  search.relax(['traits']);
  assert.deepEqual(
    [search.view().relaxed[0].attribute, ids(search.view().candidates), search.view().preferences.length],
    ['traits', ['Near'], 2],
  );
});

test("user A gets the restaurant of user B, who took the same hotel, as a pattern, and A's own wish overrides it", () => {
  const catalog = createCatalog(restaurants, schema);
  const guest = (hotel, id) => {
    const search = createSearch(catalog, { memory: { selections: [hotel] } });
    search.choose(id);
    return search.toCase();
  };
  const search = createSearch(catalog, {
    memory: { selections: ['Alpha'], cases: [guest('Alpha', 'Far'), guest('Beta', 'Near')] },
  });
  search.recall();
  assert.deepEqual([search.view().like.id, search.view().candidates[0].id], ['Far', 'Weekend']);
  search.prefer(wish('type', 'has', 'osteria'));
  assert.equal(search.view().candidates[0].id, 'Smoky');
});

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { paperFlights } from '../support/catalogs.js';
import { assertNear, ids, searchOf, wish } from '../support/searching.js';

const cheapest = (options) => searchOf(paperFlights, [wish('fare', 'lowest')], { candidates: 1, ...options });

test('lookahead gives the scores of the paper', () => {
  const { candidates, suggestions } = cheapest({ strategy: 'lookahead', suggestions: 5 }).view();
  assert.deepEqual(ids(candidates), ['o1']);
  assert.deepEqual(ids(suggestions), ['o2', 'o3', 'o5', 'o6', 'o4']);
  [0.4375, 0.38125, 0.05, 0.025, 0].forEach((score, place) => assertNear(suggestions[place].score, score, 1e-12));
});

test('a suggestion says what it offers, and at what price', () => {
  const [o2] = cheapest({ strategy: 'lookahead' }).view().suggestions;
  assert.deepEqual(new Set(o2.reasons), new Set([wish('arrival', 'atMost', '09:00'), wish('airline', 'is', 'A')]));
  assert.deepEqual(o2.gains[o2.reasons.findIndex(({ op }) => op === 'atMost')], { attribute: 'arrival', by: -300 });
  assert.deepEqual(o2.price, [{ attribute: 'fare', by: 50 }]);
});

test('with both hidden wishes stated, the compromise o4 ranks first', () => {
  const search = cheapest();
  search.prefer(wish('arrival', 'atMost', '12:00'));
  search.prefer(wish('airport', 'is', 'CITY'));
  const { candidates, total, fullMatches } = search.view();
  assert.deepEqual([candidates[0].id, total, fullMatches], ['o4', 6, 1]);
  assert.deepEqual(candidates[0].unmet, [wish('arrival', 'atMost', '12:00')]);
  assert.deepEqual(candidates[0].misses, [{ by: 30 }]);
});

test('coverage shows the early flight and the city airport', () => {
  assert.deepEqual(ids(cheapest({ suggestions: 2 }).view().suggestions).sort(), ['o2', 'o3']);
});

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { costsOf, createCatalog } from '@pref-search/engine';
import { dominates } from '../../packages/engine/src/ranking/terms.ts';
import { openBeliefs, uniformChances } from '../../packages/engine/src/suggesting/beliefs.ts';
import { Covers } from '../../packages/engine/src/suggesting/covers.ts';
import { checkOptions } from '../../packages/engine/src/view/options.ts';
import { rankingOf, roundOf } from '../../packages/engine/src/view/round.ts';
import { check, items, preferences, schema } from '../support/arbitraries.js';
import { demoCatalog } from '../support/catalogs.js';
import { assertNear, searchOf, wish } from '../support/searching.js';

/** The uniform belief in what a row meets and none of its rivals does. */
function plainGain(beliefs, row, rivals) {
  return beliefs.reduce((sum, { attribute: { kind, codes, amounts, scale, holds }, chances }) => {
    if (kind !== 'number') {
      const labels = holds.at(codes[row]).filter((label) => !rivals.some((rival) => holds.has(codes[rival], label)));
      return labels.reduce((total, label) => total + chances[label], sum);
    }
    const own = amounts[codes[row]];
    const theirs = rivals.map((rival) => amounts[codes[rival]]).filter((amount) => !Number.isNaN(amount));
    const reach = Math.max(0, Math.min(scale.max, ...theirs) - own) + Math.max(0, own - Math.max(scale.min, ...theirs));
    return sum + ((0.5 * reach) / (scale.max - scale.min) || 0);
  }, 0);
}

// A view shows only the few best of these sums, so they are held against the plain version where they are made.
test('what each row covers equals comparing all pairs', () => {
  let covering = 0;
  check(200, items(3, 80), preferences(['wish', 'wish', 'must'], 3), (list, stated) => {
    const catalog = createCatalog(list, schema);
    const options = checkOptions(catalog, { candidates: 2 });
    const round = roundOf(rankingOf(catalog, searchOf(catalog, stated).state, options), options);
    const beliefs = openBeliefs(round, uniformChances);
    const rows = [...round.available.rows];
    const covers = new Covers(round, beliefs, rows, Array(rows.length).fill(true));
    const [escaping, leading] = [covers.gains(1), covers.gains(0)];
    rows.forEach((row, at) => {
      const dominators = rows.filter((other) => dominates(round.wishes, other, row));
      const better = rows.filter((other) => round.order.first[other] < round.order.first[row]);
      const expected = plainGain(beliefs, row, [...dominators, ...round.candidates]);
      assertNear(escaping[0][at] + escaping[1][at], expected, 1e-9);
      assertNear(leading[0][at] + leading[1][at], plainGain(beliefs, row, [...better, ...round.candidates]), 1e-9);
      if (expected > 0) covering++;
    });
  });
  assert.ok(covering > 1000);
});

test('a suggestion offers nothing that an item which is better on every wish offers too', () => {
  const diamonds = demoCatalog('diamonds');
  let reasons = 0;
  for (const scale of ['cut', 'color', 'clarity', 'x']) {
    const stated = [wish('price', 'lowest'), wish(scale, 'highest'), wish('carat', 'highest')];
    const costs = stated.map((preference) => costsOf(diamonds, preference).costs);
    const isBetter = (a, b) => costs.every((own) => own[a] <= own[b]) && costs.some((own) => own[a] < own[b]);
    for (const suggestion of searchOf(diamonds, stated, { candidates: 3 }).view().suggestions) {
      const row = diamonds.rowOf(suggestion);
      for (const { attribute, op } of suggestion.reasons) {
        const { met } = costsOf(diamonds, { attribute, op, value: suggestion.values[attribute] });
        assert.ok(!met.some((meets, other) => meets && isBetter(other, row)), `${attribute}, after ${scale}`);
        reasons++;
      }
    }
  }
  assert.ok(reasons >= 12);
});

import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { createCatalog, createSearch } from '@pref-search/engine';
import { check, items, preferences, schema } from '../support/arbitraries.js';
import { Plain } from '../support/plain.js';
import { assertNear, ids, searchOf } from '../support/searching.js';

const MIXED = ['wish', 'wish', 'must'];
const STRATEGIES = ['coverage', 'adaptive', 'lookahead', 'diversity', 'extremes'];
const rowOf = ({ item, variant }) => ({ ...item, ...variant });

function viewOf(list, stated, options) {
  const view = searchOf(list, stated, { schema, ...options }).view();
  fc.pre(view.preferences.some(({ op }) => op !== 'any')); // Otherwise the first screen has its own order.
  return view;
}

function assertRanking(list, stated, candidates) {
  const view = viewOf(list, stated, { candidates, strategy: 'none' });
  const plain = new Plain(list, schema);
  const { ranked, rows, unstated } = plain.search(view.preferences);
  assert.deepEqual(view.candidates.map(rowOf), ranked.slice(0, candidates));
  assert.equal(view.total, plain.count(rows, []));
  assert.equal(view.fullMatches, plain.count(plain.rows, view.preferences));
  assert.equal(view.unstated, unstated);
  for (const result of view.candidates) {
    assert.deepEqual(
      result.unmet,
      view.preferences.filter((one) => !plain.meets(one, rowOf(result))),
    );
    assert.ok(result.match >= 0 && result.match <= 1);
  }
}

function assertLookahead(list, stated, suggestions) {
  const view = viewOf(list, stated, { candidates: 2, suggestions, strategy: 'lookahead' });
  const expected = new Plain(list, schema).lookahead(view.preferences, 2);
  const best = [...expected.values()].filter((score) => score > 0).sort((a, b) => b - a);
  for (const { id, score } of view.suggestions) assertNear(score, expected.get(id));
  best.slice(0, suggestions).forEach((score, place) => assertNear(view.suggestions[place].score, score));
}

test('ranking and counts equal a plain sort, with ties, unknowns and variants', () => {
  check(400, items(1, 40), preferences(MIXED), fc.integer({ min: 1, max: 40 }), assertRanking);
});

test('the relaxation equals a breadth-first search over all sets of musts', () => {
  let clashes = 0;
  check(500, items(1, 12), preferences(['must'], 8), (list, stated) => {
    const view = viewOf(list, stated);
    const expected = new Plain(list, schema).search(view.preferences).relaxations;
    assert.deepEqual(view.relaxed, expected[0].preferences);
    assert.equal(view.total, expected[0].count);
    assert.deepEqual(view.relaxations, view.relaxed.length > 0 ? expected.slice(0, 10) : []);
    if (view.relaxations.length > 1) clashes++;
  });
  assert.ok(clashes > 50, 'the inputs must make musts clash');
});

test('lookahead scores equal comparing every pair of rows', () => {
  check(400, items(3, 60), preferences(MIXED, 4), fc.constantFrom(1, 3, 60), assertLookahead);
});

test('ranking and lookahead stay exact on catalogs large enough to be sampled and gridded', () => {
  check(8, fc.noShrink(items(2100, 2200)), preferences(['wish'], 3), (list, stated) => {
    assertRanking(list, stated, 5);
    assertLookahead(list, stated, stated.length % 2 ? 3 : 300);
  });
});

for (const strategy of STRATEGIES) {
  test(`${strategy} suggests other items that pass the musts, for reasons that are true and not yet stated`, () => {
    let reasons = 0;
    check(300, items(3, 60), preferences(MIXED, 3), (list, stated) => {
      const view = viewOf(list, stated, { candidates: 2, strategy });
      const plain = new Plain(list, schema);
      const shown = ids([...view.candidates, ...view.suggestions]);
      assert.equal(new Set(shown).size, shown.length);
      for (const suggestion of view.suggestions) {
        assert.ok(suggestion.score >= 0 && suggestion.score <= 1);
        assert.ok(suggestion.unmet.every((one) => one.strength === 'wish' || view.relaxed.includes(one)));
        for (const reason of suggestion.reasons) {
          reasons++;
          assert.ok(plain.meets(reason, rowOf(suggestion)), JSON.stringify(reason));
          const closes = ({ attribute, op, value }) =>
            attribute === reason.attribute && (reason.op !== 'has' || op === 'any' || value.includes(reason.value));
          assert.ok(!view.preferences.some(closes));
        }
      }
    });
    assert.ok(reasons > 500);
  });
}

test('coverage gives at least one reason, none that a candidate already shows, and none twice', () => {
  check(200, items(3, 60), preferences(MIXED, 3), (list, stated) => {
    const view = viewOf(list, stated, { candidates: 2 });
    const plain = new Plain(list, schema);
    const reasons = view.suggestions.flatMap((suggestion) => suggestion.reasons);
    assert.ok(view.suggestions.every((suggestion) => suggestion.reasons.length > 0));
    assert.ok(!reasons.some((reason) => view.candidates.some((result) => plain.meets(reason, rowOf(result)))));
    assert.equal(new Set(reasons.map((reason) => JSON.stringify(reason))).size, reasons.length);
  });
});

test('the count beside each critique is what taking it gives', () => {
  const attribute = fc.constantFrom(...Object.keys(schema.attributes));
  const strength = fc.constantFrom('wish', 'must');
  check(150, items(1, 30), preferences(MIXED, 3), attribute, strength, fc.boolean(), (list, stated, ...request) => {
    const search = searchOf(list, stated, { schema: { ...schema, ...(request[2] && { kind: 'colour' }) } });
    const [item] = search.view().candidates;
    const menu = search.critiques({ attribute: request[0], strength: request[1], item });
    for (const { preference, count } of [...menu.choices, ...menu.others, menu.indifferent]) {
      search.prefer(preference);
      assert.equal(search.view().fullMatches, count);
      search.undo();
    }
  });
});

test('a state that went through JSON gives the same view, after any visit', () => {
  check(100, items(3, 40), preferences(MIXED), fc.constantFrom(...STRATEGIES), (list, stated, strategy) => {
    const catalog = createCatalog(list, schema);
    const search = createSearch(catalog, { strategy });
    stated.forEach((preference, turn) => {
      search.prefer({ ...preference, from: search.view().candidates[0].id });
      if (turn % 2 === 0) search.pass();
    });
    const state = JSON.parse(JSON.stringify(search.state));
    assert.deepEqual(state, search.state);
    assert.deepEqual(createSearch(createCatalog(list, schema), { strategy, state }).view(), search.view());
  });
});

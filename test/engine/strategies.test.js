import assert from 'node:assert/strict';
import { test } from 'node:test';
import { strategyNames } from '@pref-search/engine';
import { demoCatalog, paperFlights } from '../support/catalogs.js';
import { assertNear, assertRefuses, ids, searchOf, wish } from '../support/searching.js';

const houses = demoCatalog('houses');
const flights = (strategy, more) =>
  searchOf(paperFlights, [wish('fare', 'lowest')], { candidates: 1, strategy, ...more });
const beliefIn = (search, value) => search.beliefs().find(({ preference }) => preference.value === value).chance;

for (const strategy of ['extremes', 'diversity']) {
  test(`${strategy} picks o5 and o6 of the paper's flights`, () => {
    assert.deepEqual(ids(flights(strategy, { suggestions: 2 }).view().suggestions).sort(), ['o5', 'o6']);
  });
}

test('diversity picks among the 20 best alone', () => {
  const stated = [wish('price', 'lowest')];
  const best = ids(searchOf(houses, stated, { candidates: 23, strategy: 'none' }).view().candidates).slice(3);
  const picks = ids(
    searchOf(houses, stated, { candidates: 3, suggestions: 5, strategy: 'diversity' }).view().suggestions,
  );
  assert.equal(picks.filter((id) => best.includes(id)).length, 5);
});

test('one Bayes step takes a belief of 0.25 to 0.157895, and leaves alone what was not suggested', () => {
  const search = flights('adaptive', { suggestions: 1 });
  assert.deepEqual(search.view().suggestions, flights('lookahead', { suggestions: 1 }).view().suggestions);
  assert.equal(beliefIn(search, 'A'), 0.25);
  search.pass();
  assertNear(beliefIn(search, 'A'), 0.157895, 5e-7);
  assert.equal(beliefIn(search, 'CITY'), 0.25);
});

test('lookahead keeps its beliefs after a pass', () => {
  const search = flights('lookahead');
  search.pass();
  assert.equal(beliefIn(search, 'A'), 0.25);
});

test('to coverage a pass is stronger evidence than a critique of something else', () => {
  const [fresh, passed, critiqued] = [0, 1, 2].map(() => flights('coverage'));
  passed.pass();
  critiqued.view();
  critiqued.prefer(wish('arrival', 'atMost', '12:00'));
  assert.ok(beliefIn(passed, 'A') < beliefIn(critiqued, 'A') && beliefIn(critiqued, 'A') < beliefIn(fresh, 'A'));
});

test('coverage still has suggestions after a dozen passes', () => {
  const search = searchOf(demoCatalog('flights'), [wish('destinationName', 'is', 'Denver Intl')], { candidates: 3 });
  for (let passes = 0; passes < 12; passes++) search.pass();
  assert.equal(search.view().suggestions.length, 3);
});

test('five wishes that pull against each other leave lookahead exact on the diamonds', () => {
  const stated = [
    wish('x', 'highest'),
    wish('price', 'atLeast', 2105),
    wish('z', 'atLeast', 3.82),
    wish('carat', 'atMost', 0.35),
    wish('clarity', 'atMost', 'VVS1'),
  ];
  const view = searchOf(demoCatalog('diamonds'), stated, { candidates: 3, strategy: 'lookahead' }).view();
  assert.deepEqual([view.approximate, ids(view.suggestions)], [undefined, ['49190', '50677', '51114']]);
});

test('with no prior, coverage offers neither the same direction twice nor a worse grade on the side', () => {
  const reasonsAfter = (...stated) =>
    searchOf(demoCatalog('diamonds'), stated, { candidates: 3 })
      .view()
      .suggestions.map(({ reasons }) => reasons.map(({ attribute, op }) => `${attribute} ${op}`));
  assert.equal(
    new Set(reasonsAfter(wish('price', 'lowest'), wish('carat', 'above', 1)).map(([first]) => first)).size,
    3,
  );
  assert.deepEqual(
    reasonsAfter(wish('price', 'below', 2000))
      .flat()
      .filter((reason) => /^(cut|color|clarity) atMost/.test(reason)),
    [],
  );
});

for (const strategy of strategyNames.filter((name) => name !== 'none')) {
  test(`a pass brings other suggestions with ${strategy}, until a preference changes`, () => {
    const search = searchOf(houses, [wish('price', 'atMost', 120_000)], { candidates: 3, strategy });
    const seen = [0, 1, 2].flatMap(() => {
      const shown = ids(search.view().suggestions);
      search.pass();
      return shown;
    });
    assert.equal(new Set(seen).size, 9);
    search.prefer(wish('bedrooms', 'atLeast', 2));
    assert.equal(search.view().passed, 0);
  });

  test(`${strategy} suggests no other kind of item than the one asked for`, () => {
    const stated = [wish('destinationName', 'is', 'Indianapolis Intl')];
    const { suggestions } = searchOf(demoCatalog('flights'), stated, { candidates: 3, strategy }).view();
    assert.deepEqual([...new Set(suggestions.map(({ item }) => item.destinationName))], ['Indianapolis Intl']);
  });
}

test("a host's strategy picks from a short list of plain JSON, and gets reasons for free", () => {
  let given;
  const suggest = (list, count) =>
    (given = list).items.toSorted((a, b) => b.item.lotArea - a.item.lotArea).slice(0, count);
  const { suggestions, candidates } = searchOf(houses, [wish('price', 'lowest')], {
    candidates: 3,
    strategy: { suggest },
  }).view();
  assert.deepEqual(JSON.parse(JSON.stringify(given)), given);
  assert.ok(given.items.length > 200 && given.items.length < 1000);
  assert.ok(
    given.items.some(({ item }) => item.features.includes('pool')),
    'the best for each value are in it',
  );
  assert.deepEqual(given.candidates, candidates);
  assert.equal(suggestions[0].item.lotArea, Math.max(...given.items.map(({ item }) => item.lotArea)));
  assert.ok(suggestions[0].reasons.length > 0);
});

test("a host's strategy that goes wrong is named in the error", () => {
  const viewWith = (suggest) => () => flights({ name: 'mine', suggest }).view();
  assertRefuses(
    viewWith(() => ['o1']),
    'strategy-failed',
    /"mine" picked "o1"/,
  );
  assertRefuses(
    viewWith(async () => []),
    'strategy-failed',
    /Return a list/,
  );
  assertRefuses(
    viewWith(() => JSON.parse('{')),
    'strategy-failed',
    /threw/,
  );
  assertRefuses(
    viewWith(() => [{ id: 'o2', reasons: [wish('airport', 'is', 'CITY')] }]),
    'strategy-failed',
    /does not meet/,
  );
});

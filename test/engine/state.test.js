import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createCatalog, createSearch } from '@pref-search/engine';
import { demoCatalog, paperFlights } from '../support/catalogs.js';
import { assertRefuses, ids, must, searchOf, wish } from '../support/searching.js';

const items = [
  { id: 'a', cost: 10, town: 'Bern', extras: ['wifi'], kind: 'laptop' },
  { id: 'b', cost: 20, town: 'Chur', extras: ['pool'], kind: 'lipstick' },
];
const below = (value, more) => wish('cost', 'below', value, more);
const above = (value) => wish('cost', 'above', value);

for (const [behaviour, stated, standing] of [
  ['two bounds that can both hold join', [below(30), above(10)], [below(30), above(10)]],
  ['a bound replaces one that cannot hold beside it', [below(30), above(30)], [above(30)]],
  ['a bound replaces the last one on its side', [below(20), above(5), below(30)], [above(5), below(30)]],
  ['a must and a wish stand together', [must('cost', 'below', 30), below(20)], [must('cost', 'below', 30), below(20)]],
  ['saying a wish again as a must makes it one', [below(30), must('cost', 'below', 30)], [must('cost', 'below', 30)]],
  ['a correction keeps the importance', [below(30, { importance: 5 }), below(20)], [below(20, { importance: 5 })]],
  ['"is" replaces "is"', [wish('town', 'is', 'Bern'), wish('town', 'is', 'Chur')], [wish('town', 'is', 'Chur')]],
  [
    '"is" replaces its denial',
    [wish('town', 'isNot', 'bern'), wish('town', 'is', 'Bern')],
    [wish('town', 'is', 'Bern')],
  ],
  [
    'denying one label keeps the others',
    [wish('extras', 'has', ['wifi', 'pool']), wish('extras', 'lacks', 'pool')],
    [wish('extras', 'has', ['wifi']), wish('extras', 'lacks', 'pool')],
  ],
  ['"any" drops musts and wishes', [must('cost', 'above', 1), below(9), wish('cost', 'any')], [wish('cost', 'any')]],
  ['a preference ends "any"', [wish('cost', 'any'), below(9)], [below(9)]],
]) {
  test(behaviour, () => assert.deepEqual(searchOf(items, stated).view().preferences, standing));
}

test('the first critique asks for the same kind, and does not ask again once that is removed', () => {
  const search = searchOf(items, [below(30, { from: 'b' })], { schema: { kind: 'kind' } });
  const [kind] = search.view().preferences;
  assert.deepEqual(kind, wish('kind', 'is', 'lipstick', { importance: 5 }));
  search.remove(kind);
  search.prefer(below(15, { from: 'b' }));
  assert.deepEqual(search.view().preferences, [below(15, { from: 'b' })]);
});

test('undo takes back each kind of action, and stops at the start', () => {
  const search = createSearch(demoCatalog('used-cars'));
  const actions = [
    () => search.prefer(wish('price', 'below', 15000)),
    () => search.pass(),
    () => search.choose('7'),
    () => search.clear(),
  ];
  const before = actions.map((act) => {
    const view = search.view();
    act();
    assert.notDeepEqual(search.view(), view);
    return view;
  });
  search.clear(); // Changes nothing, so there is nothing more to take back.
  for (const view of [...before.toReversed(), before[0]]) {
    search.undo();
    assert.deepEqual(search.view(), view);
  }
});

for (const strategy of ['coverage', 'lookahead']) {
  test(`a pass brings other suggestions from ${strategy}, until a preference changes`, () => {
    const search = searchOf(demoCatalog('houses'), [wish('price', 'below', 150000)], { strategy, candidates: 3 });
    const { candidates } = search.view();
    const seen = [0, 1, 2].flatMap(() => {
      const suggested = ids(search.view().suggestions);
      search.pass();
      return suggested;
    });
    assert.equal(new Set(seen).size, 9);
    assert.deepEqual([search.view().candidates, search.view().passed], [candidates, 9]);
    search.prefer(wish('bedrooms', 'atLeast', 2));
    assert.deepEqual(search.state.passed, []);
  });

  test(`"doesn't matter" stops ${strategy} from suggesting on that attribute`, () => {
    const stated = [wish('fare', 'lowest'), wish('arrival', 'any')];
    const { suggestions } = searchOf(paperFlights, stated, { strategy, candidates: 1 }).view();
    const offered = new Set(suggestions.flatMap(({ reasons }) => reasons.map(({ attribute }) => attribute)));
    assert.deepEqual(offered, new Set(['airline', 'airport']));
  });
}

test('bad input is refused with a code, its cause and its fix, and changes nothing', () => {
  const search = searchOf(items, [below(30)]);
  const [state, view] = [search.state, search.view()];
  for (const [call, code, message] of [
    [() => search.prefer(wish('rent', 'below', 1)), 'unknown-attribute', /"rent".*cost, town/],
    [() => search.prefer(wish('constructor', 'is', 1)), 'unknown-attribute', /"constructor"/],
    [() => search.prefer(below('cheap')), 'invalid-value', /"cheap".*Give a number/],
    [() => search.prefer(below(NaN)), 'invalid-value', /NaN/],
    [() => search.prefer(below([1, 2])), 'invalid-value', /\[1, 2\]/],
    [() => search.prefer(below()), 'invalid-value', /no value/],
    [() => search.prefer(wish('town', 'is', {})), 'invalid-value', /value \{\}/],
    [() => search.prefer(wish('town', 'below', 'Bern')), 'invalid-preference', /is, isNot, any/],
    [() => search.prefer(wish('cost', 'under', 5)), 'invalid-preference', /"under".*below/],
    [() => search.prefer(below(5, { importance: 9 })), 'invalid-preference', /9.*1, 2, 3, 4, 5/],
    [() => search.prefer(below(5, { strenght: 'must' })), 'invalid-preference', /"strenght".*strength/],
    [() => search.prefer(null), 'invalid-preference', /Give an object/],
    [() => search.prefer(below(5, { from: 'z' })), 'unknown-item', /"z"/],
    [() => search.clear('rent'), 'unknown-attribute', /"rent"/],
    [() => search.choose('z'), 'unknown-item', /"z"/],
  ]) {
    assertRefuses(call, code, message);
    assert.equal(search.state, state);
    assert.equal(search.view(), view);
  }
});

test('bad options and states are refused', () => {
  const catalog = createCatalog(items);
  const { state } = createSearch(catalog);
  for (const [options, code, message] of [
    [{ strategy: 'best' }, 'unknown-strategy', /"best".*coverage/],
    [{ strategy: 'toString' }, 'unknown-strategy', /"toString"/],
    [{ candidates: 0 }, 'invalid-option', /"candidates".*from 1/],
    [{ filter: below(5) }, 'invalid-preference', /filter.*Give a list/],
    [{ filter: Array(201).fill(below(5)) }, 'too-large', /200/],
    [{ state: { ...state, version: 99 } }, 'invalid-state', /version 99.*Upgrade/],
    [{ state: { ...state, evidence: [{}] } }, 'invalid-state', /"evidence"/],
    [{ state: 'text' }, 'invalid-state', /Give an object/],
  ]) {
    assertRefuses(() => createSearch(catalog, options), code, message);
  }
  assertRefuses(() => createSearch(items), 'invalid-catalog', /createCatalog/);
});

test('changing a preference object afterwards does not change the search', () => {
  const preference = wish('town', 'is', ['Bern']);
  const search = searchOf(items, [preference]);
  preference.value.push('Chur');
  assert.equal(search.view().fullMatches, 1);
});

test('a version 1 state opens whole', () => {
  const state = {
    version: 1,
    preferences: [must('cost', 'below', 30, { from: 'a', importance: 4 })],
    critiques: [{ attribute: 'gone', op: 'lowest' }],
    weights: { cost: 3.6 },
    defaults: [{ attribute: 'gone', op: 'is', value: true }],
    firstWeights: { cost: 3.6 },
    recalled: true,
    query: [],
    like: { id: 'gone' },
    yielded: ['cost'],
    page: 1,
    rating: 4,
    evidence: [{ candidates: [{ id: 'a' }], suggestions: [{ id: 'gone', score: 0.5 }], critiqued: 'cost' }],
    passed: ['gone'],
    chosen: { id: 'b' },
  };
  const search = createSearch(createCatalog(items), { state });
  assert.deepEqual(search.state, state);
  assert.deepEqual([ids(search.view().candidates), search.view().chosen.id], [['a', 'b'], 'b']);
});

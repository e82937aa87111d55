import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createCatalog, createSearch, learnPrior } from '@pref-search/engine';
import { demoCatalog, demoFile } from '../support/catalogs.js';
import { assertRefuses, searchOf, wish } from '../support/searching.js';

const houses = demoCatalog('houses');
const caseOf = (...said) => searchOf(houses, said).toCase();
const many = (count, ...said) => Array.from({ length: count }, () => caseOf(...said));
const budget = wish('price', 'atMost', 250_000);
const likeliest = (catalog, prior) => createSearch(catalog, { prior, strategy: 'lookahead' }).beliefs()[0].preference;

for (const strategy of ['coverage', 'adaptive', 'lookahead']) {
  test(`with a prior, ${strategy} leads with what past visitors asked for`, () => {
    const prior = JSON.parse(JSON.stringify(learnPrior(houses, many(40, wish('neighborhood', 'is', 'Bluestem')))));
    const first = (more) => searchOf(houses, [budget], { candidates: 3, strategy, ...more }).view().suggestions[0];
    assert.equal(first({ prior }).item.neighborhood, 'Bluestem');
    assert.notEqual(first().item.neighborhood, 'Bluestem');
  });
}

test('a prior leaves nothing impossible, and an empty one changes nothing', () => {
  const beliefs = (prior) => createSearch(houses, { prior }).beliefs();
  assert.equal(beliefs(learnPrior(houses, many(500, budget))).length, beliefs().length);
  assert.equal(beliefs(learnPrior(houses, []))[0].chance.toFixed(9), beliefs()[0].chance.toFixed(9));
});

test('a prior holds nothing of a single visitor, and stays small', () => {
  const odd = caseOf(
    wish('neighborhood', 'is', 'Bluestem', { from: '17' }),
    wish('price', 'below', 123_457),
    wish('style', 'is', 'my name'),
  );
  const text = JSON.stringify(learnPrior(houses, [odd, ...many(2000, budget, wish('neighborhood', 'is', 'Edwards'))]));
  assert.doesNotMatch(text, /Bluestem|123457|"17"|my name/);
  assert.ok(text.length < 1000);
});

test('a prior learns what stood at the end, once for each visit', () => {
  const search = searchOf(houses, [wish('features', 'has', 'pool'), wish('style', 'is', 'Two story')]);
  search.clear('features');
  const prior = learnPrior(
    houses,
    [...'aabc'].map((visit) => ({ ...search.toCase(), visit })),
  );
  assert.deepEqual(
    [prior.visits, prior.attributes.features, prior.attributes.style],
    [3, { stated: 0 }, { stated: 3, values: [['Two story', 3]] }],
  );
});

test('a prior still works after items and attributes change', () => {
  const prior = learnPrior(houses, [
    ...many(50, wish('livingArea', 'atLeast', 2000)),
    ...many(9, wish('style', 'is', 'Two story')),
  ]);
  const later = createCatalog(
    demoFile('houses')
      .slice(900, 1500)
      .map(({ livingArea, price }, at) => ({ livingArea, price, style: at, solar: at % 2 === 0 })),
  );
  const { attribute, op, value } = likeliest(later, prior);
  assert.deepEqual([attribute, op], ['livingArea', 'atLeast']);
  assert.ok(Math.abs(value - 2000) <= 200);
  assert.ok(
    createSearch(later, { prior })
      .beliefs()
      .some(({ preference }) => preference.attribute === 'solar'),
  );
});

test('a version 1 case and a version 1 prior open whole', () => {
  const pool = [{ attribute: 'features', op: 'has', value: 'pool' }];
  const lists = {
    selections: ['x'],
    context: [],
    defaults: [],
    first: pool,
    query: pool,
    critiques: pool,
    preferences: pool,
  };
  const stored = { version: 1, ...lists, choice: { id: '1', title: 'A home' }, rating: 4 };
  const prior = { version: 1, visits: 3, attributes: { features: { stated: 3, values: [['pool', 3]] } } };
  assert.deepEqual(learnPrior(houses, [stored, stored, stored]).attributes.features, prior.attributes.features);
  assert.deepEqual(likeliest(createCatalog(demoFile('houses'), { attributes: { features: {} } }), prior), pool[0]);
});

test('a bad case or prior is refused with its cause', () => {
  assertRefuses(
    () => learnPrior(houses, [caseOf(budget), { version: 1 }]),
    'invalid-case',
    /Case 2 has no "critiques"/,
  );
  assertRefuses(() => learnPrior(houses, [{ version: 2, new: true }]), 'invalid-case', /version 2.*Upgrade/);
  assertRefuses(() => createSearch(houses, { prior: { version: 2 } }), 'invalid-prior', /Upgrade/);
  assertRefuses(
    () => createSearch(houses, { prior: { version: 1, visits: 1, attributes: { price: { stated: -1 } } } }),
    'invalid-prior',
    /"price"/,
  );
});

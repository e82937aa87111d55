import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createSearch } from '@pref-search/engine';
import { demoCatalog } from '../support/catalogs.js';
import { ids, must, searchOf, wish } from '../support/searching.js';

const restaurants = demoCatalog('restaurants');
const [terrace, quiet] = [wish('features', 'has', 'terrace'), wish('mood', 'is', 'Quiet')];

function visit({ said = [], choice, rating, history, then }) {
  const search = createSearch(restaurants, { memory: { history } });
  if (history) search.recall();
  for (const preference of said) search.prefer(preference);
  then?.(search);
  if (choice) search.choose(choice);
  if (rating) search.rate(rating);
  return search.toCase();
}
function recalled(memory, said = [], options = {}) {
  const search = searchOf(restaurants, said, { candidates: 3, memory, ...options });
  search.recall();
  return search;
}

test('"more like this" orders the list, leaves the item out, and is neither stated nor unmet', () => {
  const search = createSearch(restaurants);
  search.like('pizzeria-verde');
  const view = search.view();
  assert.deepEqual([view.like.title, view.total, view.preferences], ['Pizzeria Verde', 159, []]);
  assert.deepEqual(
    view.candidates.map(({ item, unmet }) => [item.cuisine, unmet]),
    Array(3).fill(['Pizza', []]),
  );
  assert.equal(view.suggestions.length, 3);
  search.like();
  assert.deepEqual(search.view(), createSearch(restaurants).view());
});

test('an item is found by name, but never one that the filter hides', () => {
  assert.deepEqual(ids(createSearch(restaurants).find('VERDÉ  pizz')), ['pizzeria-verde']);
  const filtered = recalled({ history: [visit({ choice: 'pizzeria-verde' })] }, [], {
    filter: [wish('cuisine', 'isNot', 'Pizza')],
  });
  assert.deepEqual([filtered.find('pizzeria'), filtered.view().like], [[], undefined]);
});

test('pages hold every item once, best first, and start again after a critique', () => {
  const search = searchOf(restaurants, [wish('price', 'lowest')], { candidates: 3 });
  const pages = Array.from({ length: 14 }, (_, at) => (search.page(at + 1), ids(search.view().candidates)));
  assert.deepEqual(pages.flat(), ids(searchOf(restaurants, [wish('price', 'lowest')]).view().candidates));
  search.page(99);
  assert.deepEqual(search.view().page, { number: 14, count: 14, size: 12 });
  search.prefer(quiet);
  assert.equal(search.view().page.number, 1);
});

test('a case has all its parts', () => {
  const [open, cheap] = [must('hours', 'openAt', 'Fr 19:00'), wish('price', 'below', 20, { from: 'sushi-luna' })];
  const search = recalled({ selections: ['Hotel Torre'], defaults: [terrace] }, [open, quiet]);
  search.prefer(cheap);
  search.choose('pizzeria-verde');
  search.rate('no idea');
  assert.deepEqual(search.toCase(), {
    version: 1,
    selections: ['Hotel Torre'],
    context: [open],
    defaults: [terrace],
    first: [quiet],
    query: [terrace, open, quiet],
    critiques: [open, quiet, cheap],
    preferences: [terrace, open, quiet, cheap],
    choice: { id: 'pizzeria-verde', title: 'Pizzeria Verde' },
    rating: 'no idea',
  });
});

test('defaults become wishes, never musts, and what the visitor says overrides them, before or after', () => {
  const memory = { defaults: [must('price', 'atMost', 30), quiet, wish('gone', 'is', 1)] };
  assert.deepEqual(recalled(memory).view().preferences, [wish('price', 'atMost', 30), quiet]);
  const dearer = wish('price', 'atLeast', 20);
  const after = recalled(memory);
  after.prefer(dearer);
  for (const search of [after, recalled(memory, [dearer])])
    assert.deepEqual(search.view().preferences, [quiet, dearer]);
});

test('what was said in two visits becomes a default, until it is removed', () => {
  const history = [visit({ said: [terrace, quiet] }), visit({ said: [terrace] })];
  assert.deepEqual(recalled({ history }).view().preferences, [terrace]);
  history.push(visit({ history, said: [wish('price', 'lowest')], then: (search) => search.remove(terrace) }));
  assert.deepEqual(recalled({ history }).view().preferences, []);
});

test('the most similar past case gives the pattern, and a badly rated choice never does', () => {
  const history = [
    visit({ said: [quiet], choice: 'sushi-luna' }),
    visit({ said: [terrace], choice: 'orto-faro', rating: 3 }),
  ];
  assert.equal(recalled({ history }, [quiet]).view().like.id, 'sushi-luna');
  assert.equal(recalled({ history }).view().like.id, 'orto-faro');
  history.push(visit({ choice: 'sushi-luna', rating: 2 }));
  assert.equal(recalled({ history }, [quiet]).view().like.id, 'orto-faro');
  assert.equal(recalled({ history: history.slice(2) }).view().like, undefined);
});

test('weights start from how often and how lately an attribute was critiqued', () => {
  const history = [
    [quiet, terrace],
    [wish('price', 'lowest'), terrace],
  ].map((said) => visit({ said }));
  const search = recalled({ history }, []);
  search.prefer(wish('price', 'lowest'));
  assert.deepEqual(search.state.firstWeights, { mood: 3.42, features: 4.02, price: 3.6 });
  assert.equal(search.state.weights.price, 3.6);
});

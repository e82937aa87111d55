// Compiled against the built package by package.test.js, and against the installed one by the tests in test/package.
import 'pref-search/languages/de.js';
import { type Cause, type Preference, PrefChips, type View } from 'pref-search';
import { createCatalog, createSearch } from 'pref-search/engine';

const search = createSearch(createCatalog([]), { strategy: 'lookahead' });
search.prefer({ attribute: 'price', op: 'atMost', value: 600 });
// @ts-expect-error There is no such operator.
search.prefer({ attribute: 'price', op: 'cheaper' });

document.createElement('pref-chips') satisfies PrefChips;
// @ts-expect-error Only the search has a catalog.
document.createElement('suggestion-list').src = 'houses.json';

const element = document.querySelector('pref-search')!;
element.view satisfies View | undefined;
element.filter = [{ attribute: 'pets', op: 'is', value: true }];
element.strategy = { name: 'first', suggest: ({ items }, count) => items.slice(0, count) };
// @ts-expect-error There is no such strategy.
element.strategy = 'random';
// @ts-expect-error The view is only read.
element.view = undefined;
// @ts-expect-error A schema's type is misspelt.
element.schema = { attributes: { price: { type: 'numbr' } } };

element.addEventListener('pref-change', ({ detail }) => detail.view.total.toFixed());
// @ts-expect-error A choice has no view.
element.addEventListener('pref-choose', ({ detail }) => detail.view);
document.addEventListener('pref-change', ({ detail: { action } }) => {
  action satisfies Cause | undefined;
  if (action?.type === 'prefer') action.preference satisfies Preference;
  // @ts-expect-error Passing states no preference.
  if (action?.type === 'pass') console.log(action.preference);
});
// @ts-expect-error There is no such code.
addEventListener('pref-error', ({ detail }) => detail.code === 'oops');

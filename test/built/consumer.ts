// Compiled against the built package by package.test.js.
import 'pref-search';
import { createCatalog, createSearch } from 'pref-search/engine';

const search = createSearch(createCatalog([]), { strategy: 'lookahead' });
search.prefer({ attribute: 'price', op: 'atMost', value: 600 });
// @ts-expect-error There is no such operator.
search.prefer({ attribute: 'price', op: 'cheaper' });

const element = document.querySelector('pref-search')!;
element.addEventListener('pref-change', ({ detail }) => detail.view.total.toFixed());
// @ts-expect-error A choice has no view.
element.addEventListener('pref-choose', ({ detail }) => detail.view);

import { createCatalog, createSearch, understand } from 'pref-search/engine';
import { demoFile } from '../scripts/demo-files.js';
import { time } from './timing.js';

/** What else a visitor waits for, on the diamonds with two wishes. */
export function tools() {
  const catalog = createCatalog(demoFile('diamonds'), demoFile('diamonds.schema'));
  const search = createSearch(catalog);
  search.type('at least 1 ct under $5000');
  const [item] = search.view().candidates;
  const first = performance.now();
  understand(catalog, 'sparkly');
  const indexing = Math.round(performance.now() - first);
  const work = {
    'a menu with its counts': () => search.critiques({ attribute: 'price', item }),
    'typing a phrase': (turn) => understand(catalog, `color G or better under $${1000 + turn}`),
    'typing an unknown word': (turn) =>
      understand(catalog, `spark${String.fromCharCode(97 + (turn % 26), 97 + Math.floor(turn / 26))}`),
    details: () => search.details(item),
    'trade-offs': () => search.tradeOffs(),
    'the plot': () => search.plot({ x: 'carat', y: 'price' }),
  };
  return [
    ...Object.entries(work).map(([name, run]) => ({ work: name, ...time(40, run) })),
    { work: 'the first unknown word', 'median ms': indexing },
  ];
}

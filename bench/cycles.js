import { createCatalog, createSearch, strategyNames } from 'pref-search/engine';
import { demoFile } from '../scripts/demo-files.js';
import { time } from './timing.js';

const CRITIQUES = {
  'used-cars': { price: 'below', mileage: 'below', body: 'is' },
  houses: { price: 'below', livingArea: 'above', neighborhood: 'is' },
  flights: { destinationName: 'is', departs: 'above', duration: 'below' },
  diamonds: { price: 'below', carat: 'above', color: 'atLeast' },
};

/** A cycle: three critiques of an item that no earlier turn used, and the whole view. */
export function cycles() {
  return Object.entries(CRITIQUES).flatMap(([name, critiques]) => {
    const [items, schema] = [demoFile(name), demoFile(`${name}.schema`)];
    const catalog = createCatalog(items, schema);
    const about = { catalog: name, items: items.length };
    const cycle = (strategy) => (turn) => {
      const item = items[(turn * 7919) % items.length];
      const search = createSearch(catalog, { strategy });
      for (const [attribute, op] of Object.entries(critiques))
        search.prefer({ attribute, op, value: item[attribute], from: item.id });
      search.view();
    };
    return [
      ...strategyNames.map((strategy) => ({ ...about, work: `cycle, ${strategy}`, ...time(100, cycle(strategy)) })),
      { ...about, work: 'load, with a schema', ...time(5, () => createCatalog(items, schema)) },
      { ...about, work: 'load, inferred', ...time(5, () => createCatalog(items)) },
    ];
  });
}

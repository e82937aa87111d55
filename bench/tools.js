import { createCatalog, createSearch, understand } from 'pref-search/engine';
import { seeded } from '../scripts/random.js';
import { critiquesOf, shop } from './catalogs.js';
import { time } from './timing.js';

const once = (run) => {
  const start = performance.now();
  run();
  return { median: Math.round(performance.now() - start) };
};

/** What else a visitor waits for, with three wishes. */
export const tools = () =>
  [10_000, 100_000].flatMap((items) => toolsOn(shop(items, 7)).map((row) => ({ items, ...row })));

function toolsOn(source) {
  const random = seeded(1);
  const spot = () => ({ lat: 46 + random(), lon: 11 + random() });
  const catalog = createCatalog(source.items, source.schema);
  const places = createCatalog(
    source.items.map(({ price }) => ({
      price,
      ...spot(),
      hours: `Mo-Sa ${6 + Math.floor(random() * 9)}:00-${17 + Math.floor(random() * 7)}:00`,
    })),
    { attributes: { price: {}, distance: { path: ['lat', 'lon'] }, hours: { type: 'hours' } } },
  );
  const searchOf = (preferences, on = catalog, options = {}) => {
    const search = createSearch(on, options);
    for (const preference of preferences) search.prefer(preference);
    return search;
  };
  const musts = (preferences) => preferences.map((one) => ({ ...one, strength: 'must' }));
  const wishing = (turn) => searchOf(critiquesOf(source, turn, 3));
  const item = { id: 'p1' };
  const nearAndOpen = musts([
    { attribute: 'distance', op: 'atMost', value: 5 },
    { attribute: 'hours', op: 'openAt', value: 'Fr 19:00' },
  ]);
  const firsts = {
    'the first view, cold': () => createSearch(catalog).view(),
    'the first typed word': () => understand(catalog, 'sparkly'),
  };
  const work = {
    'the first view': () => createSearch(catalog).view(),
    'a menu of numbers': (turn) => wishing(turn).critiques({ attribute: 'weight', item }),
    'a menu of labels': (turn) => wishing(turn).critiques({ attribute: 'brand', item }),
    'a menu of a set': (turn) => wishing(turn).critiques({ attribute: 'features', item }),
    'typing a phrase': (turn) => understand(catalog, `oak under ${100 + turn}`),
    'typing an unknown word': (turn) =>
      understand(catalog, `spark${String.fromCharCode(97 + (turn % 26), 97 + Math.floor(turn / 26))}`),
    'finding by name': (turn) => createSearch(catalog).find(`lamp ${turn}`),
    'more like this': (turn) => {
      const search = wishing(turn);
      search.like(`p${turn}`);
      search.view();
    },
    'a cycle whose musts clash': (turn) =>
      searchOf(musts([...critiquesOf(source, turn, 8), { attribute: 'weight', op: 'atMost', value: 3 }])).view(),
    'a cycle near and open, from a new place': () =>
      searchOf(nearAndOpen, places, { context: { position: spot() } }).view(),
    details: (turn) => wishing(turn).details(item),
    'trade-offs': (turn) => wishing(turn).tradeOffs(),
    'the plot': (turn) => wishing(turn).plot({ x: 'width', y: 'price' }),
  };
  return [
    ...Object.entries(firsts).map(([name, run]) => ({ work: name, ...once(run) })),
    ...Object.entries(work).map(([name, run]) => ({ work: name, ...time(40, run) })),
  ];
}

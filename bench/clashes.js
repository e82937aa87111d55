import { createCatalog, createSearch } from 'pref-search/engine';
import { seeded } from '../scripts/random.js';
import { time } from './timing.js';

const ITEMS = 100_000;

/** Whole cycles in which the musts clash, and in which the visitor has moved. */
export function clashes() {
  const random = seeded(1);
  const names = Array.from({ length: 30 }, (_, at) => `a${at}`);
  const wide = createCatalog(
    Array.from({ length: ITEMS }, () => Object.fromEntries(names.map((name) => [name, Math.floor(random() * 1000)]))),
  );
  const clash = () => {
    const search = createSearch(wide);
    for (const attribute of names)
      search.prefer({ attribute, op: 'atMost', value: 100 + random() * 400, strength: 'must' });
    if (search.view().relaxed.length === 0) throw new Error('The musts did not clash.');
  };

  const spot = () => ({ lat: 46 + random(), lon: 11 + random() });
  const attributes = { price: {}, distance: { path: ['lat', 'lon'] }, hours: { type: 'hours' } };
  const place = () => ({
    ...spot(),
    price: Math.floor(random() * 90),
    hours: `Mo-Sa ${6 + Math.floor(random() * 9)}:00-${17 + Math.floor(random() * 7)}:00`,
  });
  const places = createCatalog(Array.from({ length: ITEMS }, place), { attributes });
  const nearby = () => {
    const search = createSearch(places, { context: { position: spot() } });
    search.prefer({ attribute: 'distance', op: 'atMost', value: 5, strength: 'must' });
    search.prefer({ attribute: 'hours', op: 'openAt', value: 'Fr 19:00', strength: 'must' });
    search.view();
  };
  const about = { catalog: 'generated', items: ITEMS };
  return [
    { ...about, work: 'cycle, 30 clashing musts', ...time(40, clash) },
    { ...about, work: 'cycle, near and open, from a new place', ...time(40, nearby) },
  ];
}

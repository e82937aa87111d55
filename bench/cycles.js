import assert from 'node:assert/strict';
import { createCatalog, strategyNames } from 'pref-search/engine';
import { critiquesOf, diamonds, houses, parsed, shop } from './catalogs.js';
import { ours, peers } from './peers.js';
import { race } from './timing.js';

const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([name, value]) => [name, change(value)]));

const QUERIES = {
  'three wishes': (catalog, turn) => critiquesOf(catalog, turn, 3),
  'one wish': (catalog, turn) => critiquesOf(catalog, turn, 1),
  'eight wishes': (catalog, turn) => critiquesOf(catalog, turn, 8),
  'three wishes, two loose musts': (catalog, turn) => [
    { attribute: 'weight', op: 'atMost', value: 40 + turn / 10, strength: 'must' },
    { attribute: 'delivery', op: 'atMost', value: 38, strength: 'must' },
    ...critiquesOf(catalog, turn, 3),
  ],
};

function rowsOf(catalog, work, times) {
  const fastest = Math.min(...Object.keys(peers).map((name) => times[name]?.median ?? Infinity));
  return Object.entries(times).map(([by, { median, p95 }]) => ({
    catalog: catalog.name,
    items: catalog.items.length,
    work,
    by,
    median,
    p95,
    ...(!(by in peers) && fastest < Infinity && { 'times faster': Number((fastest / median).toFixed(1)) }),
  }));
}

function cyclesOn(catalog, queries, turns, rivals = peers) {
  const { items, schema } = catalog;
  // ItemsJS writes into the items that it is given.
  const answering = mapValues(rivals, (load) => load(parsed(items), schema));
  const cycle = ours(items, schema);
  for (const strategy of strategyNames) answering[strategy] = (query) => cycle(query, strategy);
  const agree = (counts) => assert.equal(new Set(Object.values(counts)).size, 1, JSON.stringify(counts));
  return queries.flatMap((work) => {
    const runners = mapValues(answering, (answer) => (turn) => answer(QUERIES[work](catalog, turn)));
    return rowsOf(catalog, work, race(turns, runners, { block: 10, compare: agree }));
  });
}

/** From a state never seen before to the whole view, against the peers' faceted queries. All must count the same matches. */
export const cycles = () => cyclesOn(shop(100_000), Object.keys(QUERIES), 100);

export const sizes = () => [
  ...[houses, diamonds, () => shop(1000, 2), () => shop(10_000, 3), () => shop(100_000, 4)].flatMap((make) =>
    cyclesOn(make(), ['three wishes'], 60),
  ),
  // Orama is the slower peer at 100,000 already, and takes long to load.
  ...cyclesOn(shop(1_000_000, 5), ['three wishes'], 25, { ItemsJS: peers.ItemsJS }),
];

export function loading() {
  return [houses, diamonds, () => shop(100_000)].flatMap((make) => {
    const catalog = make();
    const { items, schema } = catalog;
    const runners = {
      ...mapValues(peers, (load) => (own) => void load(own, schema)),
      'with a schema': (own) => void createCatalog(own, schema),
      inferred: (own) => void createCatalog(own),
    };
    return rowsOf(catalog, 'load parsed items', race(7, runners, { prepare: () => parsed(items) }));
  });
}

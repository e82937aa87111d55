import { spawnSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { csvFormat } from 'd3-dsv';
import { createCatalog, emptyState, search } from 'pref-search/engine';
import { seeded } from '../scripts/random.js';
import { shop as generated } from './catalogs.js';
import { fileOf } from './files.js';

// In a process of its own, so that the memory is that of one file.
const READ = `
  import { readFileSync } from 'node:fs';
  import { readCatalog } from 'pref-search/engine';
  const text = readFileSync(process.argv[1], 'utf8');
  const start = performance.now();
  readCatalog(text);
  console.log(JSON.stringify({ ms: Math.round(performance.now() - start), 'peak MB': process.resourceUsage().maxRSS >> 10 }));
`;

function shop(rows, allDifferent) {
  const random = seeded(rows);
  const upTo = (count) => Math.floor(random() * count);
  return Array.from({ length: rows }, (_, id) => ({
    id,
    name: `Product ${id}`,
    price: `$${(upTo(200_000) / 100).toLocaleString('en')}`,
    weight: `${1 + upTo(900)} g`,
    rating: upTo(50) / 10,
    brand: `Brand ${upTo(200)}`,
    listed: new Date(upTo(20_000) * 86_400_000).toISOString().slice(0, 10),
    tags: [`a${upTo(9)}`, `b${upTo(9)}`].join(';'),
    ...(allDifferent && { batch: `lot-${id}-${upTo(1e6)}` }),
  }));
}

/** From the text of a file to a catalog, with no schema. */
export function reading() {
  const formats = [
    ['JSON', JSON.stringify],
    ['CSV', csvFormat],
    ['CSV, one more column all different', csvFormat, true],
  ];
  return formats.flatMap(([format, write, allDifferent]) =>
    [10_000, 100_000, 1_000_000].map((rows) => {
      const file = fileOf('catalog', write(shop(rows, allDifferent)));
      const { stdout } = spawnSync(process.execPath, ['--input-type=module', '--eval', READ, file], {
        stdio: ['ignore', 'pipe', 'inherit'],
      });
      return { format, rows, 'file MB': Number((statSync(file).size / 2 ** 20).toFixed(1)), ...JSON.parse(stdout) };
    }),
  );
}

/** What a catalog holds beside the items themselves. Needs `--expose-gc`. */
export function memory() {
  const { items, schema } = generated(1_000_000, 5);
  const used = () => {
    for (let round = 0; round < 3; round++) globalThis.gc();
    const { heapUsed, arrayBuffers } = process.memoryUsage();
    return (heapUsed + arrayBuffers) / 2 ** 20;
  };
  const before = used();
  const catalog = createCatalog(items, schema);
  const loaded = used();
  for (const strategy of ['coverage', 'lookahead', 'coverage'])
    search(catalog, { ...emptyState(), preferences: [{ attribute: 'price', op: 'lowest' }] }, { strategy });
  const searching = used();
  return [
    {
      items: Math.min(items.length, catalog.size),
      'MB, loaded': Math.round(loaded - before),
      'MB, while searching': Math.round(searching - before),
    },
  ];
}

import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { csvFormat } from 'd3-dsv';
import { seeded } from '../scripts/random.js';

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
  const folder = mkdtempSync(join(tmpdir(), 'pref-search-'));
  const file = join(folder, 'catalog');
  const formats = [
    ['JSON', JSON.stringify],
    ['CSV', csvFormat],
    ['CSV, one more column all different', csvFormat, true],
  ];
  const results = formats.flatMap(([format, write, allDifferent]) =>
    [10_000, 100_000, 1_000_000].map((rows) => {
      writeFileSync(file, write(shop(rows, allDifferent)));
      const { stdout } = spawnSync(process.execPath, ['--input-type=module', '--eval', READ, file], {
        stdio: ['ignore', 'pipe', 'inherit'],
      });
      return { format, rows, 'file MB': Number((statSync(file).size / 2 ** 20).toFixed(1)), ...JSON.parse(stdout) };
    }),
  );
  rmSync(folder, { recursive: true });
  return results;
}

import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { after } from 'node:test';
import { createCatalog, createSearch, learnPrior } from 'pref-search/engine';
import { demoFile } from '../../../scripts/demo-files.js';

const some = (make) => Array.from({ length: 24 }, (_, at) => make(at + 1));
const table = (heading, row, separator = ',') =>
  [heading, ...some(row)].map((cells) => cells.join(separator)).join('\n');
const COLOURS = ['Red', 'Green', 'Blue'];

const houses = createCatalog(demoFile('houses'));
const cases = [150_000, 200_000, 250_000].map((value) => {
  const search = createSearch(houses);
  search.prefer({ attribute: 'price', op: 'atMost', value });
  search.choose(search.view().candidates[0].id);
  return search.toCase();
});

/** The files that the manual speaks of, beside those of demo/data. */
const FILES = {
  'cases.jsonl': cases.map((one) => JSON.stringify(one)).join('\n'),
  'prior.json': learnPrior(houses, cases),
  'cars.json': readFileSync('demo/data/used-cars.json', 'utf8'),
  'flats.json': some((n) => ({
    name: `Flat ${n}`,
    slug: `flat-${n}`,
    price: 900 + n * 35,
    size: { area: 30 + ((n * 7) % 60) },
    energy: 'ABCD'[n % 4],
  })),
  // As Shopify gives it.
  'products.json': {
    products: some((n) => ({
      id: n,
      title: `Shirt ${n}`,
      handle: `shirt-${n}`,
      vendor: `Mill ${n % 3}`,
      product_type: 'Shirt',
      options: [{ name: 'Size', position: 1, values: ['S', 'M'] }],
      variants: ['S', 'M'].map((size, at) => ({
        id: n * 10 + at,
        title: size,
        option1: size,
        price: `${20 + n}.00`,
        available: true,
      })),
    })),
  },
  // As WooCommerce exports it.
  'products.csv': table(
    [
      'ID',
      'Type',
      'SKU',
      'Name',
      'Published',
      'In stock?',
      'Sale price',
      'Regular price',
      'Categories',
      'Weight (kg)',
      'Parent',
      'Attribute 1 name',
      'Attribute 1 value(s)',
    ],
    (n) => [
      n,
      'simple',
      `mug-${n}`,
      `Mug ${n}`,
      1,
      1,
      '',
      8 + n,
      n % 2 ? 'Mugs' : 'Cups',
      0.2 + (n % 5) / 10,
      '',
      'Colour',
      COLOURS[n % 3],
    ],
  ),
  'bikes.csv': table(['Name', 'Preis', 'Farbe'], (n) => [`Rad ${n}`, `1.${100 + n * 20}`, COLOURS[n % 3]], ';'),
  'cafes.geojson': {
    type: 'FeatureCollection',
    features: some((n) => ({
      type: 'Feature',
      geometry: { type: 'Point', coordinates: [16.37 + n / 1000, 48.2 + n / 2000] },
      properties: { name: `Café ${n}`, terrace: n % 2 === 0, opening_hours: `Mo-Su 0${6 + (n % 4)}:00-20:00` },
    })),
  },
};

/** A reader's project: the files above, and the package installed. It lasts as long as the test file. */
export function readersFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'pref-search-docs-'));
  after(() => rmSync(folder, { recursive: true }));
  cpSync('demo/data', folder, { recursive: true });
  for (const [name, content] of Object.entries(FILES))
    writeFileSync(join(folder, name), typeof content === 'string' ? content : JSON.stringify(content));
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
  mkdirSync(join(folder, 'node_modules/.bin'), { recursive: true });
  writeFileSync(
    join(folder, 'node_modules/.bin/pref-search'),
    `#!/bin/sh\nexec node "${resolve('dist/cli.js')}" "$@"\n`,
    { mode: 0o755 },
  );
  symlinkSync(resolve('.'), join(folder, 'node_modules/pref-search'));
  for (const name of ['react', 'react-dom', 'vue', 'lit', '@types'])
    symlinkSync(resolve('node_modules', name), join(folder, 'node_modules', name));
  return folder;
}

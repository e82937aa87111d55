import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createCatalog, itemAt, readCatalog } from '@pref-search/engine';
import { assertRefuses, columnOf, warningsOf } from '../support/searching.js';

const tents = [
  { id: 'a', name: 'Dome, "small"', price: 99.5 },
  { id: 'b', name: 'Tipi', price: 120 },
];
const [dome, tipi] = ['a,"Dome, ""small""",99.5', 'b,Tipi,120'];
const json = JSON.stringify;
const SAME = {
  'an array with a BOM': `\ufeff${json(tents)}`,
  'JSON between backticks, with comments and a trailing comma': `\`\`\`json\n// Tents\n${json(tents).replace(']', ' /* more */,]')}\n\`\`\`\n`,
  'CSV with a row of units': `id,name,price\n,,EUR\n${dome}\n${tipi}`,
  'a wrapper': json({ errors: [], data: { shop: { products: tents } }, total: 2 }),
  'GraphQL edges': json({ data: { products: { edges: tents.map((node) => ({ node })) } } }),
  'an object keyed by id': json(Object.fromEntries(tents.map(({ id, ...rest }) => [id, rest]))),
  'JSON Lines': `${tents.map((tent) => json(tent)).join('\r\n\r\n')}\r\n`,
  GeoJSON: json({
    type: 'FeatureCollection',
    features: tents.map(({ id, ...properties }) => ({ type: 'Feature', id, properties, geometry: null })),
  }),
  'rows of cells': json({ values: [Object.keys(tents[0]), ...tents.map(Object.values)] }),
  CSV: `id,name,price\n${dome}\n${tipi}`,
  'CSV with a BOM, a title, empty rows and a repeated header': `\ufeffOur tents,,\r\n\r\nid,name,price\r\n${dome}\r\n,,\r\nid,name,price\r\n${tipi}\r\n\r\n`,
  'CSV with spaces after the commas': 'id, name, price\na, "Dome, ""small""", 99.5\nb, Tipi, 120\n',
  'CSV with semicolons and decimal commas': 'sep=;\nid;name;price;\na;"Dome, ""small""";99,5;\nb;Tipi;120;\n',
  'TSV with old line ends': 'id\tname\tprice\ra\tDome, "small"\t99.5\rb\tTipi\t120\r',
};
for (const [format, text] of Object.entries(SAME)) {
  test(`${format} gives the same items`, () => {
    const catalog = readCatalog(text);
    const read = [0, 1]
      .map((row) => itemAt(catalog, row))
      .map(({ id, title, values }) => ({ id, name: title, price: Object.values(values)[0] }));
    assert.deepEqual([catalog.size, read, catalog.warnings], [2, tents, []]);
  });
}

test("Python's NaN is unknown, and a spreadsheet's day numbers are dates", () => {
  const catalog = readCatalog('[{"price": NaN, "listed": 46460, "name": "NaN, // #1"}, {"price": 2, "listed": 46461}]');
  assert.deepEqual(
    [itemAt(catalog, 0).title, itemAt(catalog, 0).values],
    ['NaN, // #1', { price: null, listed: '2027-03-14' }],
  );
});

test('long ids stay exact, and other long figures stay as they are', () => {
  const catalog = readCatalog(
    '[{"id":9007199254740993,"name":": 12345678901234567,","x":0.12345678901234567},{"id":9007199254740992,"x":1}]',
  );
  assert.deepEqual(
    [itemAt(catalog, 0).id, itemAt(catalog, 0).title, columnOf(catalog, 'x')[0], catalog.warnings],
    ['9007199254740993', ': 12345678901234567,', 0.12345678901234566, []],
  );
});

test('a GeoJSON point or outline is a location', () => {
  const shapes = [
    { type: 'Point', coordinates: [13, 47, 500] },
    {
      type: 'Polygon',
      coordinates: [
        [
          [10, 40],
          [12, 40],
          [12, 42],
          [10, 40],
        ],
      ],
    },
  ];
  const catalog = createCatalog({
    type: 'FeatureCollection',
    features: shapes.map((geometry) => ({ type: 'Feature', properties: null, geometry })),
  });
  assert.deepEqual(
    [Object.keys(catalog.schema.attributes), itemAt(catalog, 0).point, itemAt(catalog, 1).point],
    [['distance'], { lat: 47, lon: 13 }, { lat: 41, lon: 11 }],
  );
});

test('"items" picks one list of several', () => {
  assert.equal(createCatalog({ tents, pegs: [...tents, ...tents] }, { items: 'tents' }).size, 2);
});

test('one page of a longer list is reported', () => {
  for (const more of [{ total: 90 }, { meta: { has_more: true } }, { links: { next: '?page=2' } }])
    assert.deepEqual(warningsOf(createCatalog({ products: tents, ...more })), ['one-page']);
  assert.deepEqual(warningsOf(createCatalog({ products: tents, total: 2, next: null })), []);
});

test('a row with a stray separator and a row of totals are reported, and never become items', () => {
  const catalog = readCatalog(`id,name,price\n${dome}\nc,Ridge, big,80\n${tipi}\nTotal,,219.5\n`);
  assert.deepEqual(
    [columnOf(catalog, 'price'), warningsOf(catalog)],
    [
      [99.5, 120],
      ['bad-row', 'not-an-item'],
    ],
  );
  assert.match(catalog.warnings[0].message, /row 3/);
});

test('a file that cannot be read is refused with its cause', () => {
  assertRefuses(() => readCatalog('id,name\n1,"Dome\n2,Tipi\n'), 'invalid-catalog', /row 2.*never closed/);
  assertRefuses(() => readCatalog('{"id":1}\n{"id":2}\n{"id"'), 'invalid-json', /line 3.*cut off/);
  assertRefuses(() => readCatalog('PK\x03\x04...'), 'invalid-catalog', /workbook/);
  assertRefuses(() => readCatalog(Buffer.from('id,name\n1,a', 'utf16le').toString()), 'invalid-catalog', /UTF-16/);
  assertRefuses(() => readCatalog('Not found'), 'invalid-catalog', /"Not found", not a list/);
  assertRefuses(() => readCatalog('{"error":"Log in"}'), 'invalid-catalog', /Log in/);
  assert.deepEqual(warningsOf(readCatalog(Buffer.from('id,city\n1,Málaga', 'latin1').toString())), ['lost-characters']);
});

test('a file past a limit is refused, and the limit is named', () => {
  const names = Array.from({ length: 501 }, (_, at) => `field${at}`);
  assertRefuses(() => readCatalog(`${names}\n${names.map(() => 1)}`), 'too-large', /500 attributes/);
  assertRefuses(() => readCatalog(`[${'{"a":'.repeat(33)}1${'}'.repeat(33)}]`), 'too-large', /32 levels/);
  assertRefuses(() => readCatalog(`a,b\n${'1,2\n'.repeat(2_000_200)}`), 'too-large', /2000000 rows/);
  assert.equal(readCatalog(`[${'{"a":'.repeat(32)}1${'}'.repeat(32)}]`).size, 1);
});

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { audit, createCatalog, itemAt, PrefSearchError, readCatalog } from '@pref-search/engine';
import Ajv from 'ajv';
import fc from 'fast-check';
import { check } from '../support/arbitraries.js';
import { searchOf } from '../support/searching.js';

const shop = Array.from({ length: 60 }, (_, at) => ({
  productId: 9000 + at,
  name: `Thing ${at}`,
  description: `All about thing ${at}`,
  ean: String(4_000_000_000_000 + at),
  category: ['Tents', 'Boots', 'Stoves'][at % 3],
  shippingDays: 1 + (at % 4),
  rating: 3 + (at % 5) / 2,
  price: 10 + at,
  cost_price: 5 + at,
  tags: ['Outdoor', '_label_new', 'app::sync', at % 2 ? 'Light' : 'Sturdy'],
  images: [{ src: `${at}.jpg` }],
  url: `/things/${at}`,
  manual: `https://example.com/${at % 4}.pdf`,
  updatedAt: '2027-01-01T10:00:00Z',
  seller: { contact: 'shop@example.com' },
  stock: at,
}));

test('inference finds the roles, and keeps what a shopper would choose by, the price first', () => {
  const catalog = createCatalog(shop);
  const { attributes, ...roles } = catalog.schema;
  assert.deepEqual(roles, {
    id: 'productId',
    title: 'name',
    image: 'images.0.src',
    link: 'url',
    available: 'stock',
    text: ['name', 'description'],
    kind: 'category',
  });
  assert.deepEqual(
    Object.entries(attributes).map(([name, { better, minor }]) => [name, better ?? minor]),
    [
      ['price', 'lower'],
      ['rating', 'higher'],
      ['category', undefined],
      ['tags', undefined],
      ['shippingDays', true],
    ],
  );
  assert.deepEqual(
    [itemAt(catalog, 1).values.tags.sort(), itemAt(catalog, 0).available],
    [['Light', 'Outdoor'], false],
  );
});

test('a schema may give only the parts to override', () => {
  const { attributes, title } = createCatalog(shop, {
    keepInferred: true,
    omit: ['tags'],
    attributes: { price: { currency: 'CHF' } },
  }).schema;
  assert.deepEqual(
    [title, Object.keys(attributes), attributes.price.currency, attributes.price.better],
    ['name', ['price', 'rating', 'category', 'shippingDays'], 'CHF', 'lower'],
  );
});

test('with no name, the brand and the model make the title, and stay attributes', () => {
  const catalog = readCatalog(',Brand,Model\n0,Acme,Air\n1,Bolt,Pro\n');
  assert.deepEqual(
    [itemAt(catalog, 0).title, Object.keys(catalog.schema.attributes)],
    ['Acme Air', ['Brand', 'Model']],
  );
});

test('an audit finds misread values, repeated ids, outliers, crowded points and private fields', () => {
  const faulty = shop.map((item, at) => ({
    ...item,
    ...[{ price: 99_999 }, { rating: 'soon' }, { productId: 9000 }][at],
    lat: at < 9 ? 40 : at,
    lon: 3,
  }));
  assert.deepEqual(
    audit(createCatalog(faulty)).map(({ code, attribute, count }) => [code, attribute, count]),
    [
      ['repeated-id', undefined, 1],
      ['bad-value', 'rating', 1],
      ['outlier', 'price', 1],
      ['same-point', 'distance', 10],
      ['private', 'cost_price', 60],
      ['private', 'seller.contact', 60],
    ],
  );
});

test('the published JSON Schema has the same keys as the engine, and accepts the same schemas', () => {
  const published = JSON.parse(readFileSync('schema.json', 'utf8'));
  const refusal = (schema) => {
    try {
      return void createCatalog([], schema);
    } catch ({ message }) {
      return message;
    }
  };
  const keysIn = (schema) => refusal(schema).split('Use: ')[1].slice(0, -1).split(', ').sort();
  const [top, own] = [published, published.definitions.attribute].map(({ properties }) =>
    Object.keys(properties).sort(),
  );
  assert.deepEqual([keysIn({ '?': 1 }), keysIn({ attributes: { a: { '?': 1 } } })], [top, own]);

  const isValid = new Ajv({ strict: false }).compile(published);
  const words = Object.values(published.definitions.attribute.properties).flatMap((one) => one.enum ?? []);
  for (const value of [...words, 'USD', '', 0, 2, true, null, {}, [], ['a'], ['a', 'b'], [1, 1], [{}]]) {
    // JSON Schema cannot say which languages, zones and attributes exist.
    const plain = top.filter((key) => typeof value !== 'string' || !['locale', 'timeZone', 'kind'].includes(key));
    for (const schema of [
      ...plain.map((key) => ({ [key]: value })),
      ...own.map((key) => ({ attributes: { a: { [key]: value } } })),
    ]) {
      assert.equal(isValid(schema), !/^The (schema|attribute)/.test(refusal(schema)), JSON.stringify(schema));
    }
  }
  assert.ok(isValid(createCatalog(shop).schema));
});

function opensOrRefuses(text) {
  try {
    const catalog = readCatalog(text);
    audit(catalog);
    const view = searchOf(catalog, [], { context: { position: '1, 1' } }).view();
    assert.equal(view.total, catalog.size);
    assert.equal(readCatalog(text, catalog.schema).size, catalog.size);
    return 1;
  } catch (error) {
    if (!(error instanceof PrefSearchError) || error.code === 'invalid-schema') throw error;
    return 0;
  }
}

const field = fc.constantFrom(
  ...'id|name|price|sale price|tags|hours|lat|lon|geometry|coordinates|variants|options|option1|handle|Handle|Title|Variant Price|Option1 Name|Option1 Value|Type|Regular price|Published|Parent|Attribute 1 name|Attribute 1 value(s)|status|stock|images|url|currency|items|node|type|total|toString|__proto__|a.b|{x}|'.split(
    '|',
  ),
);
const word = fc.oneof(
  fc.constantFrom(
    '1,250',
    '$5',
    '8GB',
    '1 hr 5',
    '1e999',
    '01/02/03',
    '9:30',
    'Mo-Fr 9am-5pm',
    'a;b',
    'yes',
    'variation',
    'Feature',
    'low',
    'high',
    'EUR',
    '',
  ),
  fc.string({ unit: 'binary', maxLength: 4 }),
);
const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    word,
    fc.double(),
    fc.integer({ min: -1, max: 3 }),
    fc.boolean(),
    fc.constant(null),
    fc.array(tie('value'), { maxLength: 3 }),
    fc.dictionary(field, tie('value'), { maxKeys: 4 }),
  ),
}));

test('any JSON ends in a catalog or a coded error', () => {
  let opened = 0;
  const records = fc.array(fc.dictionary(field, value, { maxKeys: 14, size: 'max' }), { maxLength: 5 });
  check(1500, fc.oneof(value, records, records), (json) => void (opened += opensOrRefuses(JSON.stringify(json))));
  assert.ok(opened > 500);
});

test('any table, whole or cut off, ends in a catalog or a coded error', () => {
  let opened = 0;
  const rows = fc.array(fc.array(fc.oneof(word, fc.constantFrom('"', '" "', '\n')), { maxLength: 12, size: 'max' }), {
    maxLength: 6,
  });
  check(
    1500,
    fc.array(field, { minLength: 10, maxLength: 14 }),
    rows,
    fc.constantFrom(',', ';', '\t'),
    fc.nat(600),
    (header, body, separator, length) => {
      opened += opensOrRefuses(
        [header, ...body]
          .map((cells) => cells.join(separator))
          .join('\n')
          .slice(0, length),
      );
    },
  );
  assert.ok(opened > 500);
});

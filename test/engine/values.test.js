import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createCatalog, readCatalog } from '@pref-search/engine';
import { columnOf, warningsOf } from '../support/searching.js';

const catalogOf = (values, schema, name = 'value') =>
  createCatalog(
    values.map((value) => ({ [name]: value })),
    schema,
  );

/** The values as written, as read, and what the schema then says of them. */
const COLUMNS = [
  [
    ['$1,250.00', '$980', 'from $15', '$1.5k', '-$5', '($20)'],
    [1250, 980, 15, 1500, -5, -20],
    { unit: '$', currency: undefined },
  ],
  [['1.250,50 €', '980 €', '1.250,- €', 'EUR 12'], [1250.5, 980, 1250, 12], { currency: 'EUR' }],
  [["CHF 1'250.50", 'CHF 980.–'], [1250.5, 980], { currency: 'CHF' }],
  [['1\u202f250,5', '12 500', '1,25,000', '1.2E+3', '−4', '.5'], [1250.5, 12_500, 125_000, 1200, -4, 0.5], {}],
  [['1,159', '1,45', '2,3'], [1.159, 1.45, 2.3], { decimal: ',' }],
  [['980', '1,250', '2,400'], [980, 1250, 2400], { decimal: '.' }],
  [['980', '1.250'], [980, 1250], { decimal: ',' }],
  [['8GB', '16 GB', '1TB', '512MB'], [8, 16, 1000, 0.512], { unit: 'GB' }],
  [['1.37kg', '2 kg', '900 g'], [1.37, 2, 0.9], { unit: 'kg' }],
  [['1 hr 15 mins', '45 min', '2 hours', '1h30', '3 h'], [75, 45, 120, 90, 180], { unit: 'min' }],
  [['from 15', '20', 'N/A', '-'], [15, 20, null, null], {}],
  [['1 bed', '2 beds', '3 beds'], [1, 2, 3], { unit: 'beds' }],
  [['１２．５', '3'], [12.5, 3], {}],
  [['Acme', 'ACME.', 'Ａｃｍｅ', 'Bolt'], ['Acme', 'Acme', 'Acme', 'Bolt'], {}],
  [['$5', '$20', '$1,200'], [5, 20, 1200], {}],
  [['$850K', '$999,000', '$12.50'], [850_000, 999_000, 12.5], {}],
  [['12.500,- €', '950,- €'], [12_500, 950], {}],
  [['PT15M', 'PT1H30M', '45m', '2h', '20 min'], [15, 90, 45, 120, 20], { unit: 'min' }],
  [['110 kW (150 PS)', '85 kW (116 PS)'], [110, 85], { unit: 'kW' }],
  [['4.2/5', '★★★☆☆', '5'], [4.2, 3, 5], {}],
  [['03/2018', '2019-11'], ['2018-03-01', '2019-11-01'], {}],
  [
    ['$80,000 - $100,000', '$60,000 - $100,000', '$100,000'],
    ['$80,000 - $100,000', '$60,000 - $100,000', '$100,000'],
    { type: 'category' },
  ],
  [[[{ id: 1, name: 'Ada' }], [{ name: 'Bo' }, { name: 'Ada' }]], [['Ada'], ['Ada', 'Bo']], {}],
  [['Town number 12', 'Marathon 5 2020'], ['Town number 12', 'Marathon 5 2020'], { type: 'category' }],
  [['1.2505E+03', '9.800E+02', '7.500E+01'], [1250.5, 980, 75], {}],
  [['12%', '7.5 %'], [12, 7.5], { unit: '%' }],
  [
    ['Yes', 'no', 'Y', 'FALSE', 'ja', 'Non', 'sí', '1'],
    [true, false, true, false, true, false, true, true],
    { type: 'boolean' },
  ],
  [['wifi; pool', 'pool', 'lift;wifi'], [['wifi', 'pool'], ['pool'], ['wifi', 'lift']], { type: 'set' }],
  [["['wifi', 'pool']", '[]'], [['wifi', 'pool'], []], { type: 'set' }],
  [['Dallas, TX', 'Austin, TX', 'Reno, NV'], ['Dallas, TX', 'Austin, TX', 'Reno, NV'], { type: 'category' }],
  [['3 Series', '5 Series', 'X5', 'Z4'], ['3 Series', '5 Series', 'X5', 'Z4'], { type: 'category' }],
  [['high', 'Low', 'medium'], ['high', 'Low', 'medium'], { values: ['Low', 'medium', 'high'] }],
  [
    ['2027-03-01T23:30:00-08:00', '2027/3/2', '3 March 2027', 'Mar 4th, 2027'],
    ['2027-03-01', '2027-03-02', '2027-03-03', '2027-03-04'],
    {},
  ],
  [['01/02/2027', '13/02/2027'], ['2027-02-01', '2027-02-13'], { dateOrder: 'dmy' }],
  [['1/2/27', '2/13/27'], ['2027-01-02', '2027-02-13'], { dateOrder: 'mdy' }],
  [['01.02.2027', '03.02.2027'], ['2027-02-01', '2027-02-03'], { dateOrder: 'dmy' }],
];
for (const [written, read, settings] of COLUMNS) {
  test(`the column ${JSON.stringify(written)} is read, and again with the schema that it gave`, () => {
    const catalog = catalogOf(written);
    assert.deepEqual([columnOf(catalog, 'value'), catalog.warnings], [read, []]);
    for (const [key, setting] of Object.entries(settings))
      assert.deepEqual(catalog.schema.attributes.value[key], setting);
    assert.deepEqual(columnOf(catalogOf(written, catalog.schema), 'value'), read);
  });
}

test('a figure that the column does not settle is reported, and follows a declared locale', () => {
  const rents = ['980', '1,250', '1.250,50 €', 700, 'on request'];
  const catalog = catalogOf(rents);
  assert.deepEqual(columnOf(catalog, 'value'), [980, null, 1250.5, 700, null]);
  assert.match(catalog.warnings[0].message, /"1,250".*"locale"/);
  assert.deepEqual(columnOf(catalogOf(rents, { locale: 'en-US' }), 'value'), [980, 1250, 1250.5, 700, null]);
  assert.deepEqual(warningsOf(catalogOf(['1,250', '2,400'])), ['ambiguous']);
  assert.deepEqual(columnOf(catalogOf(['1,250', '2,400'], { locale: 'de' }), 'value'), [1.25, 2.4]);
});

test('small neighbours never turn a thousands comma into a decimal mark', () => {
  for (const [values, last] of [
    [['3', '87', '1,204'], 1204],
    [['2 kg', '5 kg', '1,200 g'], 1.2],
  ]) {
    assert.deepEqual([columnOf(catalogOf(values), 'value')[2], warningsOf(catalogOf(values))], [last, ['ambiguous']]);
  }
});

test('a field beside a number may give its unit, or say that it is in cents', () => {
  assert.deepEqual(columnOf(readCatalog('weight,weight_unit\n500,g\n2,kg\n250,g'), 'weight'), [500, 2000, 250]);
  const catalog = createCatalog(
    [1999, 500].map((amount) => ({ price: { amount, divisor: 100, currency_code: 'USD' } })),
  );
  assert.deepEqual(
    [columnOf(catalog, 'price.amount'), catalog.schema.attributes['price.amount'].currency],
    [[19.99, 5], 'USD'],
  );
});

test("a column of unclear figures follows the file's other columns", () => {
  const catalog = readCatalog('price;width\n1,159;2,5\n1,459;3,25\n');
  assert.deepEqual([columnOf(catalog, 'price'), catalog.warnings], [[1.159, 1.459], []]);
});

test('dates that could be either way round are reported, and follow a declared locale', () => {
  const dates = ['01/02/2027', '03/04/2027'];
  assert.deepEqual(columnOf(catalogOf(dates), 'value'), [null, null]);
  assert.match(catalogOf(dates).warnings[0].message, /"dateOrder"/);
  assert.deepEqual(
    ['en-GB', 'en-US'].map((locale) => columnOf(catalogOf(dates, { locale }), 'value')[0]),
    ['2027-02-01', '2027-01-02'],
  );
});

test('another currency, another kind of unit and a range are never read as the plain number', () => {
  for (const values of [
    ['€10', '€12', '$11'],
    ['2 kg', '3 kg', '4 kg', '5 cm'],
    ['10', '12', '10-20'],
    ['1.5', '2.5', '1.2.3'],
  ]) {
    const catalog = catalogOf(values);
    assert.deepEqual([columnOf(catalog, 'value').at(-1), warningsOf(catalog)], [null, ['bad-value']]);
  }
});

test('a unit or currency comes from the name, a field or the schema', () => {
  const attributesOf = (text, schema) => readCatalog(text, schema).schema.attributes;
  assert.deepEqual(attributesOf('weight_kg,Depth (cm)\n2,3\n4,5'), {
    weight_kg: { label: 'Weight', unit: 'kg', type: 'number' },
    'Depth (cm)': { label: 'Depth', unit: 'cm', type: 'number' },
  });
  assert.equal(attributesOf('price,currency\n$2,CAD\n$3,CAD').price.currency, 'CAD');
  assert.deepEqual(columnOf(catalogOf(['$2', '£3'], { attributes: { value: { currency: 'AUD' } } }), 'value'), [
    2,
    null,
  ]);
  assert.deepEqual(warningsOf(readCatalog('price,currency\n2,CAD\n3,JPY')), ['ambiguous']);
});

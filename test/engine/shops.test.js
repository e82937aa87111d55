import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createCatalog, readCatalog } from '@pref-search/engine';
import { columnOf, must, searchOf, warningsOf, wish } from '../support/searching.js';

// In each format: a shirt that is red in S for 10 and blue in L for 30, a cap that is sold out, and a draft.
const variant = (option1, option2, price, available = true) => ({
  option1,
  option2,
  price,
  available,
  sku: 'x',
  compare_at_price: '99.00',
});
const options = [{ name: 'Color' }, { name: 'Size' }];
const SHOPS = {
  'Shopify JSON': JSON.stringify({
    products: [
      {
        id: 1,
        title: 'Shirt',
        handle: 'shirt',
        options,
        variants: [variant('Red', 'S', '10.00'), variant('Blue', 'L', '30.00')],
      },
      {
        id: 2,
        title: 'Cap',
        handle: 'cap',
        options: [{ name: 'Title' }],
        variants: [variant('Default Title', null, '5.00', false)],
      },
      { id: 3, title: 'Secret', handle: 'secret', status: 'draft', options, variants: [variant('Red', 'L', '1.00')] },
    ],
  }),
  'Shopify CSV': `Handle,Title,Published,Option1 Name,Option1 Value,Option2 Name,Option2 Value,Variant Inventory Tracker,Variant Inventory Qty,Variant Inventory Policy,Variant Price,Image Src,Cost per item,Status
shirt,Shirt,TRUE,Color,Red,Size,S,,0,deny,10.00,a.jpg,4,active
shirt,,,,Blue,,L,shopify,0,continue,30.00,,4,
shirt,,,,,,,,,,,b.jpg,,
cap,Cap,TRUE,Title,Default Title,,,shopify,0,deny,5.00,,2,active
secret,Secret,TRUE,Size,L,Color,Red,,,,1.00,,,draft
secret,,,,M,,Red,,,,1.00,,,`,
  'WooCommerce CSV': `ID,Type,SKU,Name,Published,In stock?,Date sale price ends,Sale price,Regular price,Parent,Attribute 1 name,Attribute 1 value(s),Attribute 2 name,Attribute 2 value(s)
1,variable,shirt,Shirt,1,1,,,,,Color,"Red, Blue",Size,"S, L"
2,simple,cap,Cap,1,0,2001-01-01 23:59:59,1,5,,,,,
3,variable,secret,Secret,-1,1,,,,,Color,Red,,
4,variation,,Shirt - Red,1,1,,10,20,shirt,Color,Red,Size,S
5,variation,,Shirt - Blue,1,1,,,30,id:1,Size,L,Color,Blue
6,variation,,Secret - Red,1,1,,,1,secret,Color,Red,,`,
  'a feed with one row for each variant': `item_group_id,title,price,sale_price,Color,Size,availability,status
1,Shirt,20,10,Red,S,in stock,
2,Cap,5,0,,,out of stock,
1,Shirt,30,,Blue,L,in stock,
3,Secret,1,,Red,L,in stock,draft`,
};
for (const [format, text] of Object.entries(SHOPS)) {
  test(`${format}: one variant must meet everything, the sale price counts, sold out is last, and drafts are gone`, () => {
    const catalog = readCatalog(text);
    const view = (...said) => searchOf(catalog, said).view();
    const cheapest = view(wish('price', 'lowest')).candidates;
    assert.deepEqual(
      cheapest.map(({ title, values, available }) => [title, values.price, available]),
      [
        ['Shirt', 10, true],
        ['Cap', 5, false],
      ],
    );
    assert.equal(view(wish('Color', 'is', 'red'), wish('Size', 'is', 'L')).fullMatches, 0);
    assert.equal(view(must('Size', 'is', 'L')).candidates[0].values.price, 30);
    assert.deepEqual(
      [Object.keys(catalog.schema.attributes).sort(), warningsOf(catalog)],
      [['Color', 'Size', 'price'], ['unlisted']],
    );
    assert.deepEqual(columnOf(readCatalog(text, catalog.schema), 'price'), columnOf(catalog, 'price'));
  });
}

test('a WooCommerce variation that leaves an option blank comes in all of its values', () => {
  const catalog = readCatalog(SHOPS['WooCommerce CSV'].replace('Color,Red,Size,S', 'Color,Red,Size,'));
  assert.equal(searchOf(catalog, [wish('Color', 'is', 'Red'), wish('Size', 'is', 'L')]).view().fullMatches, 1);
});

test('nested variants are found without a schema', () => {
  const catalog = createCatalog([
    {
      name: 'Shoe',
      offers: [
        { size: 41, price: 50 },
        { size: 42, price: 60 },
      ],
    },
  ]);
  assert.deepEqual([catalog.size, columnOf(catalog, 'price')], [1, [50, 60]]);
});

test("a variant's own price wins over its item's sale price, and a sale that is over does not count", () => {
  assert.deepEqual(
    columnOf(
      createCatalog([{ price: 10, sale_price: 8, variants: [{ size: 'S' }, { size: 'XL', price: 30 }] }]),
      'price',
    ),
    [8, 30],
  );
  assert.deepEqual(
    columnOf(
      readCatalog('price,sale_price,sale_price_effective_date\n15,10,2020-01-01T00:00Z/2020-02-01T00:00Z\n15,10,'),
      'price',
    ),
    [15, 10],
  );
});

test('what the shop paid is no attribute, and rows that only look like drafts or totals stay', () => {
  const catalog = readCatalog('Name,Cost,Price,Einkaufspreis,status\nCrest,1,4,1,private\nOral,2,5,2,dealer');
  assert.deepEqual([catalog.size, Object.keys(catalog.schema.attributes)], [2, ['Price', 'status']]);
  assert.deepEqual(
    ['6', '7'].map((last) => readCatalog(`name,price\nCrest,3\nOral,4\nTotal,${last}`).size),
    [3, 2],
  );
});

test('of several lists in a wrapper, the one with prices is the catalog', () => {
  assert.equal(
    createCatalog({ amenities: [...'abc'].map((name) => ({ id: name, name })), hotels: [{ name: 'Inn', price: 5 }] })
      .size,
    1,
  );
});

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { demoCatalog, demoFile, paperFlights } from '../support/catalogs.js';
import { ids, must, searchOf, wish } from '../support/searching.js';

const houses = demoFile('houses');
const { attributes } = demoFile('houses.schema');
const said = [wish('price', 'atMost', 150_000), wish('livingArea', 'atLeast', 1400)];
const searching = (more) => searchOf(demoCatalog('houses'), said, { candidates: 3, ...more });

test("navigation goes o1, o2, o6, o2 on the paper's flights, and stays where nothing is further", () => {
  const search = searchOf(paperFlights, [], { mode: 'navigate' });
  const critiques = [
    wish('fare', 'lowest'),
    wish('arrival', 'atMost', '12:00'),
    wish('airport', 'is', 'CITY'),
    wish('fare', 'below', 600),
    wish('fare', 'below', 100),
  ];
  const stops = critiques.map((critique) => (search.prefer(critique), ids(search.view().candidates).join()));
  assert.deepEqual(
    [stops, search.view().suggestions, search.view().preferences.length],
    [['o1', 'o2', 'o6', 'o2', 'o2'], [], 1],
  );
});

test('each trade-off counts the items that make it, and taking it leads to such gains', () => {
  const search = searching();
  const holds =
    (house) =>
    ({ attribute, op, value }) => {
      const scale = attributes[attribute].values;
      const [own, bound] = [house[attribute], value].map((one) => scale?.indexOf(one) ?? one);
      return { below: own < bound, above: own > bound, atMost: own <= bound, atLeast: own >= bound }[op];
    };
  const offers = search.tradeOffs();
  assert.ok(offers.length >= 2);
  for (const { gains, loss, count } of offers) {
    const needed = [...gains, loss, ...said.filter(({ attribute }) => attribute !== loss.attribute)];
    assert.equal(count, houses.filter((house) => needed.every(holds(house))).length);
  }
  search.takeTradeOff(offers[0]);
  assert.ok(offers[0].gains.every(holds(search.view().candidates[0].item)));
});

test("a plot's front is the items that no other beats on both scales", () => {
  const { front, cloud, marked } = searching().plot({
    x: 'bedrooms',
    y: 'price',
    marked: [{ id: String(houses[0].id) }],
  });
  const beats = (a, b) =>
    a.bedrooms >= b.bedrooms && a.price <= b.price && (a.bedrooms > b.bedrooms || a.price < b.price);
  const plain = houses
    .filter((house) => !houses.some((other) => beats(other, house)))
    .map(({ bedrooms, price }) => `${bedrooms},${price}`);
  assert.deepEqual(
    front.map(({ values }) => values.join()),
    [...new Set(plain)].sort(),
  );
  assert.deepEqual(marked[0].values, [houses[0].bedrooms, houses[0].price]);
  assert.ok(cloud.length > 50 && cloud.every(({ x, y }) => x >= 0 && x <= 1 && y >= 0 && y <= 1));
});

test("details give an item's place in the list, and the wishes that it loses on", () => {
  const search = searching({ candidates: 2930 });
  const { candidates } = search.view();
  assert.deepEqual(
    [0, 40, 2000].map((place) => search.details(candidates[place]).rank),
    [1, 41, 2001],
  );
  assert.deepEqual(
    new Set(search.details(candidates[2000]).losses.map(({ preference }) => preference)),
    new Set(candidates[2000].unmet),
  );
  search.prefer(must('price', 'below', 100_000));
  assert.equal(search.details(candidates.find(({ item }) => item.price > 100_000)).rank, undefined);
});

test('the basket outlasts critiques and starting over, and is held against the present wishes', () => {
  const search = searchOf(paperFlights);
  for (const id of ['o6', 'o1', 'o3']) search.keep(id);
  search.keep('o3', false);
  search.clear();
  search.prefer(must('fare', 'below', 300));
  assert.deepEqual(
    search.view().kept.map(({ id, unmet }) => [id, unmet.length]),
    [
      ['o6', 1],
      ['o1', 0],
    ],
  );
});

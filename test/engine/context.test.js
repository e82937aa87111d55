import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createCatalog, createSearch } from '@pref-search/engine';
import { assertNear, assertRefuses, ids, must, searchOf, wish } from '../support/searching.js';

const hoursSchema = (timeZone) => ({ timeZone, attributes: { hours: { type: 'hours' } } });
function stateAt(hours, value, { timeZone, time } = {}) {
  const search = searchOf([{ hours }], [wish('hours', 'openAt', value)], {
    schema: hoursSchema(timeZone),
    context: { time },
  });
  const [{ unmet, values }] = search.view().candidates;
  return values.hours === null ? 'unknown' : unmet.length === 0 ? 'open' : 'closed';
}

const HOURS = [
  [
    ['Monday: 11:30 AM – 2:30 PM, 5:00 – 9:00 PM', 'Tuesday: 11:00 – 3:00 PM'],
    ['Mo 18:00', 'Tu 11:00'],
    ['Mo 06:00', 'Mo 15:30'],
  ],
  ['24/7', ['Su 03:00'], []],
  [
    'Mo-Fr 08:00-12:00,13:00-17:30; Sa 08:00-12:00',
    ['Mo 08:00', 'Fr 17:29', 'Sa 11:00'],
    ['Mo 12:00', 'Sa 13:30', 'Su 09:00'],
  ],
  ['Fr,Su 19:00-02:00', ['Sa 01:59', 'Mo 01:00'], ['Fr 01:00', 'Sa 02:00', 'Sa 20:00']],
  ['We-Mo 11:00-24:00', ['Su 23:59', 'Mo 11:00'], ['Tu 12:00', 'Tu 00:00']],
  ['Mo-Su 10:00-18:00; We off; Th 12:00-13:00; PH off', ['Tu 10:00', 'Th 12:30'], ['We 12:00', 'Th 10:00']],
  ['Mo-Tu, Th 11:00-14:00, 17:30-23:00, Th-Fr 08:00-09:00', ['Th 08:30', 'Th 18:00'], ['Fr 12:00']],
  ['Tu-Su,PH 17:00-00:00', ['Tu 23:30'], ['Mo 18:00']],
  ['09:30 – 23:45', ['We 09:30'], ['We 09:00']],
  [['Mon', 'Tue'], ['Tu 04:00'], ['We 12:00']],
  [['Monday 9am-5:30pm', 'Sunday closed'], ['Mo 17:00'], ['Mo 18:00', 'Su 12:00']],
  [
    { Mon: '19:00-01:00', Tue: ['08:00-09:00', '12:00-13:00'], Wed: null },
    ['Tu 00:30', 'Tu 12:00'],
    ['We 12:00', 'Th 12:00'],
  ],
];
for (const [hours, open, closed] of HOURS) {
  test(`the hours ${JSON.stringify(hours)} are read`, () => {
    assert.deepEqual(
      [...open, ...closed].map((moment) => stateAt(hours, moment)),
      [...open.map(() => 'open'), ...closed.map(() => 'closed')],
    );
  });
}

test('hours that cannot be read are unknown, never closed', () => {
  const unreadable = [
    'Mo-Su 11:30+',
    'sunrise-sunset',
    'Apr-Oct 10:00-18:00',
    'by appointment',
    'Mon 9:00-5:00',
    '00:00-00:00',
    'PH off',
    'Tu-Su 11:00-14:00; 18:00-22:00',
    'Mo 25:00-26:00',
    ';',
    {},
    7,
  ];
  assert.deepEqual(
    unreadable.map((hours) => stateAt(hours, 'Mo 12:00')),
    unreadable.map(() => 'unknown'),
  );
});

test("now is read in the catalog's time zone, summer time included", () => {
  const at = (time, timeZone, value = 'now') => stateAt('Mo-Su 09:00-10:00', value, { time, timeZone });
  assert.deepEqual(
    [
      at('2027-01-04T08:30Z', 'Europe/Rome'),
      at('2027-07-05T08:30Z', 'Europe/Rome'),
      at('2027-01-04T00:30Z', 'Asia/Tokyo'),
    ],
    ['open', 'closed', 'open'],
  );
  assert.deepEqual(
    [at(0, 'Asia/Tokyo', '2027-01-04T09:30'), at(0, 'Asia/Tokyo', '2027-01-04T09:30Z')],
    ['open', 'closed'],
  );
  assertRefuses(() => createCatalog([], hoursSchema('Mars/Base')), 'invalid-schema', /time zone/);
  assertRefuses(() => stateAt('24/7', 'teatime'), 'invalid-value', /Fr 19:00/);
});

test('a must from the context keeps a place that lists no hours, last', () => {
  const places = [
    { id: 'silent', price: 1 },
    { id: 'shut', price: 2, hours: 'Mo 08:00-09:00' },
    { id: 'open', price: 9, hours: 'Fr 18:00-01:00' },
  ];
  const schema = { attributes: { price: {}, hours: { type: 'hours' } } };
  const view = searchOf(
    places,
    [must('hours', 'openAt', 'Fr 19:00'), wish('price', 'lowest', undefined, { importance: 5 })],
    { schema },
  ).view();
  assert.deepEqual([ids(view.candidates), view.fullMatches, view.unstated], [['open', 'silent'], 1, 0]);
  assert.deepEqual(view.candidates[0].openings, { hours: { open: true, at: 'Fr 19:00', until: 'Sa 01:00' } });
});

test('a place that lists no hours is not suggested to someone who needs one that is open', () => {
  const places = [{ hours: '24/7', food: 'a' }, { hours: '24/7', food: 'b' }, { food: 'c' }];
  assert.deepEqual(ids(searchOf(places, [must('hours', 'openAt', 'now')], { candidates: 1 }).view().suggestions), [
    '1',
  ]);
});

const position = { lat: 48.856614, lon: 2.352222 };
const cities = [
  { id: 'London', lat: 51.5074, lon: -0.1278 },
  { id: 'Versailles', lat: '48.8049', lon: '2.1204' },
  { id: 'Nowhere', lat: 0, lon: 0 },
  { id: 'Bad', lat: 200, lon: 1 },
];
const located = (more) => ({ attributes: { distance: { type: 'location', path: ['lat', 'lon'], ...more } } });

test('distance is measured along the globe, in the unit asked for', () => {
  const distances = (unit) =>
    searchOf(cities, [wish('distance', 'lowest')], { schema: located({ unit }), context: { position } })
      .view()
      .candidates.map(({ values }) => values.distance);
  assertNear(distances('km')[1], 343.6, 0.2);
  assertNear(distances('mi')[1], 213.5, 0.2);
  assertNear(distances('m')[0], 17_920, 30);
  assert.deepEqual(distances('km').slice(2), [null, null]);
});

test('a point may be an object, a text or GeoJSON, and distance crosses the date line', () => {
  const spots = [{ lat: 1, lng: -179.9 }, '1, -179.9', [-179.9, 1], { type: 'Point', coordinates: [-179.9, 1] }].map(
    (at) => ({ at }),
  );
  const { candidates } = searchOf(spots, [], {
    schema: { attributes: { at: { type: 'location' } } },
    context: { position: { lat: 1, lon: 179.9 } },
  }).view();
  assert.deepEqual(
    candidates.map(({ values }) => values.at),
    [22.24, 22.24, 22.24, 22.24],
  );
});

test('with no position, a must on distance hides nothing', () => {
  assert.equal(searchOf(cities, [must('distance', 'atMost', 20)], { schema: located() }).view().total, 4);
});

test('the position is in no state, case, view or error, and a case holds no exact distance', () => {
  const search = searchOf(cities, [must('distance', 'below', 343.56, { from: 'London' })], {
    schema: located(),
    context: { position },
  });
  search.choose('Versailles');
  assert.doesNotMatch(JSON.stringify([search.state, search.toCase(), search.view()]), /48\.85|2\.35/);
  assert.deepEqual(search.toCase().critiques, [must('distance', 'below', 300)]);
  assertRefuses(
    () => createSearch(createCatalog(cities), { context: { position: { lat: 148.85, lon: 2 } } }),
    'invalid-option',
    /^(?!.*148).*latitude/,
  );
});

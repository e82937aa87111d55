// Writes the invented hotels, restaurants and past guests of the travel demo. Run it with: node scripts/invent-town.js
import { writeFileSync } from 'node:fs';
import { seeded } from './random.js';

const random = seeded(7);
const pick = (list) => list[Math.floor(random() * list.length)];
const some = (chances) => Object.keys(chances).filter((name) => random() < chances[name]);
const around = (centre, reach) => Number((centre + (random() + random() - 1) * reach).toFixed(5));
const place = (reach) => ({ lat: around(46.07, reach), lon: around(11.12, reach * 1.4) });
const write = (name, list) =>
  writeFileSync(`demo/data/${name}.json`, `[\n${list.map((one) => JSON.stringify(one)).join(',\n')}\n]\n`);

const NAMES =
  'Verde Aurora Ponte Lanterna Fontana Olmo Stella Mulino Giardino Rondine Torre Cedro Vela Nuvola Salice Bosco Luna Airone Quercia Faro'.split(
    ' ',
  );
/** By cuisine: what such a place is called, and what a meal there usually costs. */
const KITCHENS = {
  'Home cooking': ['Trattoria', 26],
  Regional: ['Osteria', 32],
  Pizza: ['Pizzeria', 16],
  Seafood: ['Pescheria', 44],
  Japanese: ['Sushi', 36],
  Indian: ['Tandoori', 23],
  Vegetarian: ['Orto', 21],
  'Fine dining': ['Ristorante', 68],
};
const HOURS = [
  'Mo-Su 11:30-23:00',
  'Tu-Su 12:00-14:30,18:30-22:30',
  'Mo-Sa 12:00-15:00,19:00-23:00',
  'We-Su 18:00-01:00',
  'Mo-Fr 11:00-16:00',
  'Mo-Th 17:00-23:00; Fr-Sa 17:00-02:00',
  'Mo-Su 08:00-22:00',
];

const hotels = NAMES.slice(8).map((name, at) => {
  const stars = 2 + (at % 4);
  const extras = some({ breakfast: 0.8, parking: 0.5, spa: stars / 10, 'pets welcome': 0.4 });
  return {
    id: `hotel-${name.toLowerCase()}`,
    name: `Hotel ${name}`,
    price: 5 * Math.round(stars * 7 + random() * 8),
    stars,
    extras,
    ...place(0.015),
  };
});

const restaurants = Object.entries(KITCHENS).flatMap(([cuisine, [called, usual]]) =>
  NAMES.map((name) => ({
    id: `${called}-${name}`.toLowerCase(),
    name: `${called} ${name}`,
    cuisine,
    price: Math.round(usual * (0.7 + 0.6 * random())),
    rating: Number((3.2 + 1.7 * random()).toFixed(1)),
    mood: pick(['Quiet', 'Lively', 'Family', 'Romantic']),
    features: some({
      terrace: 0.4,
      'step-free': 0.5,
      'vegan dishes': cuisine === 'Vegetarian' ? 1 : 0.3,
      'dogs welcome': 0.3,
      cards: 0.85,
    }),
    hours: random() < 0.06 ? null : pick(HOURS),
    ...place(0.03),
  })),
);

const guests = hotels.map((hotel) => {
  const misfit = ({ lat, lon, price }) =>
    Math.hypot(lat - hotel.lat, lon - hotel.lon) * 2000 + Math.abs(price - hotel.stars * 9);
  const { id, name } = restaurants.toSorted((a, b) => misfit(a) - misfit(b))[0];
  return {
    version: 1,
    selections: [hotel.name],
    critiques: [],
    preferences: [],
    choice: { id, title: name },
    rating: 5,
  };
});

write('hotels', hotels);
write('restaurants', restaurants);
write('guests', guests);

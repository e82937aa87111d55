import { lamps, lampSchema, wordyLamps, wordySchema } from './lamps.js';

const wish = (attribute, op, value) => ({ attribute, op, value });
const must = (attribute, op, value) => ({ attribute, op, value, strength: 'must' });
const demo = (name, more) => ({ src: `data/${name}.json`, schema: `data/${name}.schema.json`, ...more });
const invented = (title, items, schema) => ({
  title,
  attributes: { src: URL.createObjectURL(new Blob([JSON.stringify(items)])), schema: JSON.stringify(schema) },
  wishes: [
    wish('price', 'atMost', 90),
    must('height', 'atLeast', 35),
    wish('brightness', 'atLeast', 800),
    wish('material', 'is', items[2].material),
  ],
  clash: [must('price', 'atMost', 50), must('brightness', 'atLeast', 900), must('colour', 'is', 'Rose')],
});

/** Each catalog's attributes for `<pref-search>`, a search under way, and musts that no item meets together. */
export const catalogs = {
  houses: {
    title: 'Houses',
    attributes: demo('houses'),
    wishes: [
      wish('price', 'atMost', 150_000),
      must('bedrooms', 'atLeast', 3),
      wish('yearBuilt', 'atLeast', 2000),
      wish('features', 'has', 'fireplace'),
    ],
    clash: [must('price', 'atMost', 90_000), must('features', 'has', 'pool')],
  },
  lamps: invented('Lamps, with pictures', lamps, lampSchema),
  wordy: invented('Lamps, with long text', wordyLamps, wordySchema),
  cars: {
    title: 'Used cars',
    attributes: demo('used-cars'),
    wishes: [wish('price', 'atMost', 14_000), must('doors', 'atLeast', 4), wish('mileage', 'atMost', 8000)],
    clash: [must('price', 'atMost', 12_000), must('body', 'is', 'Convertible')],
  },
  flights: {
    title: 'Flights',
    attributes: demo('flights'),
    wishes: [must('origin', 'is', 'JFK'), wish('departs', 'atLeast', '09:00'), wish('duration', 'atMost', 120)],
    clash: [must('departs', 'atMost', '06:00'), must('arrives', 'atLeast', '20:00')],
  },
  diamonds: {
    title: 'Diamonds',
    attributes: demo('diamonds'),
    wishes: [wish('price', 'atMost', 3000), must('carat', 'atLeast', 1), wish('cut', 'atLeast', 'Premium')],
    clash: [must('price', 'atMost', 1000), must('carat', 'atLeast', 2)],
  },
  restaurants: {
    title: 'Restaurants',
    attributes: demo('restaurants', { position: '46.07, 11.12' }),
    wishes: [wish('price', 'atMost', 20), must('features', 'has', 'terrace'), wish('rating', 'atLeast', 4.5)],
    clash: [
      must('cuisine', 'is', 'Pizza'),
      must('rating', 'above', 4.8),
      must('mood', 'is', 'Quiet'),
      must('distance', 'below', 1),
    ],
  },
};

import { seeded } from './random.js';

const named = (stem, count) => Array.from({ length: count }, (_, at) => `${stem} ${at + 1}`);
const LABELS = {
  brand: named('Brand', 200),
  colour: ['black', 'white', 'grey', 'blue', 'red', 'green', 'brown', 'beige', 'yellow', 'pink', 'orange', 'purple'],
  material: ['oak', 'pine', 'steel', 'glass', 'wool', 'cotton', 'rattan', 'marble'],
  origin: named('Region', 30),
  features: named('Feature', 20),
  rooms: ['kitchen', 'bedroom', 'office', 'garden', 'hall', 'bathroom', 'nursery', 'lounge'],
};
const THINGS = ['table', 'chair', 'shelf', 'lamp', 'desk', 'bench', 'cabinet', 'mirror'];

export const shopSchema = {
  id: 'id',
  title: 'name',
  attributes: {
    price: { type: 'number', currency: 'EUR', better: 'lower' },
    rating: { type: 'number', better: 'higher' },
    weight: { type: 'number', unit: 'kg' },
    width: { type: 'number', unit: 'cm' },
    year: { type: 'number' },
    delivery: { type: 'number', unit: 'days', better: 'lower' },
    brand: { type: 'category' },
    colour: { type: 'category' },
    material: { type: 'category' },
    origin: { type: 'category' },
    features: { type: 'set' },
    rooms: { type: 'set' },
  },
};

/** Furniture with 6 numbers, 4 categories and 2 sets. Labels are skewed, and larger and better things cost more. */
export function* inventShop(count, seed = 1) {
  const random = seeded(seed);
  const bell = () => random() + random() + random() - 1.5;
  const round = (amount, grain) => Math.round(amount * grain) / grain;
  const one = (labels) => labels[Math.floor(random() ** 2 * labels.length)];
  const some = (labels, most) => [
    ...new Set(Array.from({ length: Math.floor(random() * (most + 1)) }, () => one(labels))),
  ];
  for (let id = 0; id < count; id++) {
    const [size, quality, material] = [bell(), bell(), one(LABELS.material)];
    yield {
      id: `p${id}`,
      name: `${material} ${one(THINGS)} ${id}`,
      price: round(200 * Math.exp(size + 0.6 * quality + 0.8 * bell()), 100),
      rating: round(3.5 + quality, 10),
      weight: round(12 * Math.exp(size + 0.5 * bell()), 100),
      width: Math.round(110 + 50 * size + 15 * bell()),
      year: 2005 + Math.floor(random() * 22),
      delivery: 1 + Math.floor(random() ** 2 * 40),
      brand: one(LABELS.brand),
      colour: one(LABELS.colour),
      material,
      origin: one(LABELS.origin),
      features: some(LABELS.features, 5),
      rooms: some(LABELS.rooms, 3),
    };
  }
}

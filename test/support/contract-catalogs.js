import { inventShop } from '../../scripts/invent-shop.js';
import { seeded } from '../../scripts/random.js';
import { demoFile } from './catalogs.js';

/** Variants, gaps, sold-out rows, kinds, descriptions, and fields that the schema does not name. */
function shop() {
  const random = seeded(9);
  const maybe = (value) => (random() < 0.1 ? null : value);
  const items = [...inventShop(900, 9)].map((item) => ({
    id: item.id,
    name: item.name,
    about: `<p>A ${item.colour} piece from ${item.origin}.</p>`,
    type: item.name.split(' ')[1],
    rating: maybe(item.rating),
    year: item.year,
    brand: maybe(item.brand),
    features: maybe(item.features),
    supplier: 'SECRET supplier',
    offers: Array.from({ length: 1 + Math.floor(random() * 3) }, (_, at) => ({
      price: maybe(Math.round(item.price * (1 + at / 4))),
      size: ['S', 'M', 'L'][at],
      inStock: random() > 0.15,
      margin: 'SECRET margin',
    })),
  }));
  const attributes = {
    price: { type: 'number', currency: 'EUR', better: 'lower' },
    rating: { type: 'number', better: 'higher' },
    year: { type: 'number' },
    size: { type: 'ordinal', values: ['S', 'M', 'L'] },
    type: { type: 'category' },
    brand: { type: 'category' },
    features: { type: 'set' },
  };
  return {
    items,
    schema: {
      title: 'name',
      text: ['name', 'about'],
      variants: 'offers',
      available: 'inStock',
      kind: 'type',
      attributes,
    },
  };
}

const demo = (name) => ({ items: demoFile(name), schema: demoFile(`${name}.schema`) });

export const CATALOGS = {
  shop: {
    ...shop(),
    typed: ['oak under 200', 'walnut', 'steel chiar'],
    clashing: [
      ['price', 'atMost', 40],
      ['rating', 'atLeast', 4.6],
      ['features', 'has', ['Feature 9', 'Feature 2']],
      ['size', 'is', 'L'],
    ],
  },
  houses: {
    ...demo('houses'),
    typed: ['3 bedrooms under 200k with a fireplace'],
    clashing: [
      ['price', 'below', 90_000],
      ['livingArea', 'around', 3000],
      ['yearBuilt', 'atLeast', 2009],
    ],
  },
  restaurants: {
    ...demo('restaurants'),
    typed: ['open now'],
    position: '46.07, 11.12',
    clashing: [
      ['distance', 'atMost', 0.4],
      ['hours', 'openAt', 'Mo 03:00'],
      ['price', 'atMost', 9],
      ['rating', 'above', 4.7],
    ],
  },
};

import { demoFile } from '../scripts/demo-files.js';
import { inventShop, shopSchema } from '../scripts/invent-shop.js';

const SHOP_WISHES = {
  price: 'atMost',
  rating: 'atLeast',
  colour: 'is',
  width: 'atLeast',
  features: 'has',
  delivery: 'atMost',
  material: 'is',
  year: 'atLeast',
};

/** Laid out in memory as items from a file are. */
export const parsed = (items) => JSON.parse(JSON.stringify(items));

/** `wishes` are what visitors say of an item, in order. */
export const shop = (count, seed) => ({
  name: 'generated',
  items: parsed([...inventShop(count, seed)]),
  schema: shopSchema,
  wishes: SHOP_WISHES,
});

/** A demo catalog, in the types that the peers have too. */
function real(name, wishes) {
  const items = parsed(demoFile(name).map((item) => ({ ...item, id: String(item.id) })));
  const typeOf = (value) => (typeof value === 'number' ? 'number' : Array.isArray(value) ? 'set' : 'category');
  const { attributes } = demoFile(`${name}.schema`);
  const fields = Object.keys(items[0]).filter(
    (field) =>
      !/^(id|title|name|lat|lon)/.test(field) &&
      items.every((item) => item[field] != null && typeof item[field] !== 'boolean'),
  );
  const typed = [...new Set([...Object.keys(wishes), ...fields])].map((field) => {
    const type = typeOf(items[0][field]);
    return [field, { type, better: type === 'number' ? attributes[field]?.better : undefined }];
  });
  return { name, items, schema: { id: 'id', attributes: Object.fromEntries(typed) }, wishes };
}

export const houses = () => real('houses', { price: 'atMost', livingArea: 'atLeast', neighborhood: 'is' });
export const diamonds = () => real('diamonds', { price: 'atMost', carat: 'atLeast', color: 'is' });

/** Critiques of an item that no earlier turn used. */
export function critiquesOf({ items, wishes }, turn, count) {
  const item = items[((turn + 1) * 7919) % items.length];
  return Object.entries(wishes)
    .slice(0, count)
    .map(([attribute, op]) => ({ attribute, op, value: [item[attribute]].flat()[0] ?? 'Feature 1', from: item.id }));
}

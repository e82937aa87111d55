import { isBlank } from '../../catalog/fold.js';
import { number } from '../../catalog/types/number.js';
import { isRecord } from '../../errors.js';
import { onePage } from '../unwrap.js';
import { type Fields, hasField, OptionNames, type Shop, textOf } from './shop.js';

const OPTIONS = [1, 2, 3];
/** The default and the greatest `limit` of the storefront's and the admin's product lists. */
const PAGE_SIZES = [30, 50, 250];
const NO_OPTION = 'Default Title';

export const shopifyJson: Shop = (records, fields, isListed, warnings) => {
  const isShopify = ({ handle, variants }: Fields) =>
    handle && Array.isArray(variants) && variants.some((one) => isRecord(one) && 'option1' in one);
  if (!hasField(fields, 'handle') || !records.some(isShopify)) return undefined;
  if (PAGE_SIZES.includes(records.length) && !warnings.some(({ code }) => code === 'one-page'))
    warnings.push(onePage(records.length));
  const names = new OptionNames();
  const items = records.filter(isListed).map((product) => {
    const options: unknown[] = Array.isArray(product.options) ? product.options : [];
    const variants = [product.variants]
      .flat()
      .filter(isRecord)
      .map((variant) => ({
        available: isInStock(variant.inventory_management, variant.inventory_policy, variant.inventory_quantity),
        ...variant,
        grams: variant.grams || undefined,
        ...optionsOf(names, (place) => [options[place - 1], variant[`option${place}`]]),
      }));
    return { ...product, variants };
  });
  return {
    items,
    roles: {
      variants: 'variants',
      available: 'available',
      title: 'title',
      image: ['featured_image.src', 'image.src', 'images.0.src'],
      link: '/products/{handle}',
      text: ['title', 'body_html'],
    },
    attributes: {
      price: {},
      ...names.attributes,
      product_type: {},
      vendor: {},
      grams: { label: 'Weight', unit: 'g' },
      tags: { separator: ',' },
    },
  };
};

/** One row for each variant or further picture. Only the first row of a handle describes the product. */
export const shopifyCsv: Shop = (records, fields, isListed) => {
  const column = (...spellings: string[]) => spellings.find((name) => hasField(fields, name)) ?? spellings[0]!;
  if (
    !hasField(fields, 'Handle', 'URL handle') ||
    !hasField(fields, 'Variant Price', 'Option1 Value', 'Option1 value', 'URL handle')
  )
    return undefined;
  const [handle, price, grams] = [
    column('Handle', 'URL handle'),
    column('Variant Price', 'Price'),
    column('Variant Grams', 'Weight value (grams)'),
  ];
  const stock = [
    column('Variant Inventory Tracker', 'Inventory tracker'),
    column('Variant Inventory Policy', 'Continue selling when out of stock'),
    column('Variant Inventory Qty', 'Inventory quantity'),
  ];
  const byHandle = new Map<unknown, Fields[]>();
  for (const row of records) (byHandle.get(row[handle]) ?? byHandle.set(row[handle], []).get(row[handle])!).push(row);

  const names = new OptionNames();
  const items = [...byHandle.values()].flatMap((rows) => {
    const product = rows.find(({ Title }) => Title) ?? rows[0]!;
    if (!isListed(product)) return [];
    const option = (row: Fields, place: number, part: string) =>
      row[`Option${place} ${part}`] ?? row[`Option${place} ${part.toLowerCase()}`];
    const variants = rows
      .filter((row) => row === product || row[price] || option(row, 1, 'Value'))
      .map((row) => ({
        ...row,
        price: row[price] ?? null,
        grams: Number(row[grams]) || null,
        picture:
          row['Variant Image'] ?? row['Variant image URL'] ?? product['Image Src'] ?? product['Product image URL'],
        available: isInStock(...(stock.map((name) => row[name]) as [unknown, unknown, unknown])),
        ...optionsOf(names, (place) => [option(product, place, 'Name'), option(row, place, 'Value')]),
      }));
    return { ...product, variants };
  });
  return {
    items,
    roles: {
      id: handle,
      variants: 'variants',
      available: 'available',
      title: 'Title',
      image: 'picture',
      link: `/products/{${handle}}`,
      text: ['Title', column('Body (HTML)', 'Description')],
    },
    attributes: {
      price: {},
      ...names.attributes,
      Type: { label: 'Product type' },
      Vendor: {},
      grams: { label: 'Weight', unit: 'g' },
      Tags: { separator: ',' },
    },
  };
};

function optionsOf(names: OptionNames, optionAt: (place: number) => [name: unknown, value: unknown]): Fields {
  return Object.fromEntries(
    OPTIONS.map(optionAt)
      .filter(([name, value]) => name && !isBlank(value) && value !== NO_OPTION)
      .map(([name, value]) => [names.of(isRecord(name) ? name.name : name), value]),
  );
}

/** A count of 0 means sold out only where stock is tracked and the shop does not sell on. */
function isInStock(tracker: unknown, policy: unknown, quantity: unknown): boolean {
  return isBlank(tracker) || /^(continue|true)$/i.test(textOf(policy)) || (number.read(quantity, {}) ?? 1) > 0;
}

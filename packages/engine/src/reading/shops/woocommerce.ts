import { checkLimit } from '../../catalog/limits.js';
import { splitList } from '../../catalog/types/set.js';
import { type Fields, hasField, OptionNames, type Shop, textOf } from './shop.js';

/** Past this many combinations, further options that have several values are left unstated. */
const MOST_COMBINATIONS = 500;

/** Variations are rows of their own, and name their product under Parent, by SKU or as "id:12". */
export const wooCommerceCsv: Shop = (records, fields, isListed) => {
  if (
    !hasField(fields, 'Regular price') ||
    !hasField(fields, 'Type') ||
    !hasField(fields, 'Published', 'Parent', 'In stock?')
  )
    return undefined;
  const isVariation = ({ Type }: Fields) => /\bvariation\b/.test(textOf(Type));
  const products = new Map(records.filter((row) => !isVariation(row)).map((row): [Fields, Fields[]] => [row, []]));
  const byName = new Map(
    [...products.keys()].flatMap((row) => [row.SKU, row.ID, `id:${textOf(row.ID)}`].map((name) => [name, row])),
  );
  for (const row of records.filter(isVariation)) {
    const parent = row.Parent === undefined ? undefined : byName.get(row.Parent);
    if (parent) products.get(parent)!.push(row);
    else products.set(row, []);
  }

  const names = new OptionNames();
  let rowCount = 0;
  const items = [...products].flatMap(([product, variations]) => {
    if (!isListed(product)) return [];
    const listed = variations.filter(isListed);
    const variants = (listed.length > 0 ? listed : [product]).flatMap((row) =>
      // A variation that leaves an option blank comes in all of the product's values.
      combinations(new Map([...optionsOf(product, names), ...optionsOf(row, names)])).map((options) => ({
        ...row,
        price: priceOf(row),
        ...options,
      })),
    );
    checkLimit('rows', (rowCount += variants.length));
    return { ...product, variants };
  });
  const measures = fields.filter((name) => /^(Weight|Length|Width|Height) \(/.test(name));
  return {
    items,
    roles: {
      variants: 'variants',
      available: 'In stock?',
      title: 'Name',
      image: 'Images',
      link: 'External URL',
      text: ['Name', 'Short description', 'Description'],
    },
    attributes: {
      price: {},
      Categories: {},
      ...names.attributes,
      Brands: {},
      Tags: { separator: ',' },
      ...Object.fromEntries(measures.map((name) => [name, {}])),
    },
  };
};

function priceOf(row: Fields): unknown {
  const today = new Date().toISOString().slice(0, 10);
  const [starts, ends] = ['starts', 'ends'].map(
    (when) => /^\d{4}-\d\d-\d\d/.exec(textOf(row[`Date sale price ${when}`]))?.[0] ?? today,
  );
  return (starts! <= today && today <= ends! ? row['Sale price'] : undefined) ?? row['Regular price'];
}

function optionsOf(row: Fields, names: OptionNames): [string, string[]][] {
  return Object.keys(row).flatMap((column): [string, string[]][] => {
    const values = /^Attribute \d+ name$/.test(column) && row[column.replace('name', 'value(s)')];
    return values ? [[names.of(row[column]), splitList(textOf(values), ',')]] : [];
  });
}

function combinations(options: Map<string, string[]>): Fields[] {
  return [...options].reduce<Fields[]>(
    (all, [name, values]) =>
      all.length * values.length > MOST_COMBINATIONS
        ? all
        : all.flatMap((one) => values.map((value) => ({ ...one, [name]: value }))),
    [{}],
  );
}

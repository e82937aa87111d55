import { boolean } from '../catalog/types/boolean.js';
import { type Warning, warnOf } from '../catalog/warnings.js';
import { wordsOf } from '../inference/names.js';
import { type Fields, type Shop, type Stock, textOf } from './shops/shop.js';
import { shopifyCsv, shopifyJson } from './shops/shopify.js';
import { wooCommerceCsv } from './shops/woocommerce.js';

const SHOPS: Shop[] = [shopifyJson, shopifyCsv, wooCommerceCsv];

/** By the name of a field: whether its value takes a row off the shelf. */
const UNLISTED: [RegExp, (value: unknown) => boolean][] = [
  [/^(post )?status$/, (value) => /^(draft|archived|hidden|unlisted|unpublished|trash)$/i.test(String(value))],
  [/^post status$/, (value) => value === 'private'],
  [/^(catalog )?visibility( in catalog)?$/, (value) => /^hidden$/i.test(String(value))],
  [
    /^(is )?(published|visible)( on online store)?$/,
    (value) => boolean.read(value) === false || String(value) === '-1',
  ],
  [/^(is )?hidden$|^is draft$/, (value) => boolean.read(value) === true],
];

/** Product feeds give a sale's dates as "start/end". */
function withoutEndedSales(records: Fields[], fields: readonly string[]): Fields[] {
  const [sale, dates] = ['sale price', 'sale price effective date'].map((name) =>
    fields.find((field) => wordsOf(field) === name),
  );
  if (!sale || !dates) return records;
  return records.map((record) => {
    const [start = NaN, end = NaN] = textOf(record[dates]).split('/').map(Date.parse);
    return start > Date.now() || end < Date.now() ? { ...record, [sale]: null } : record;
  });
}

/** The items that are on the shelf: without drafts and hidden rows, and with a shop's variants under their product. */
export function stockOf(records: Fields[], fields: readonly string[], warnings: Warning[]): Stock {
  const tests = fields.flatMap((field) =>
    UNLISTED.filter(([name]) => name.test(wordsOf(field))).map(([, test]) => ({ field, test })),
  );
  // In WordPress a status of "private" hides a post. On a used car it names the seller.
  if (fields.includes('status') && records.some(({ status }) => status === 'publish'))
    tests.push({ field: 'status', test: (value) => value === 'private' });
  const unlisted: unknown[] = [];
  const isListed = (record: Fields): boolean => {
    const reason = tests.find(({ field, test }) => typeof record[field] !== 'object' && test(record[field]));
    if (reason) unlisted.push(`${reason.field}: ${record[reason.field]}`);
    return !reason;
  };
  const stock = SHOPS.reduce<Stock | undefined>(
    (found, shop) => found ?? shop(records, fields, isListed, warnings),
    undefined,
  ) ?? { items: withoutEndedSales(tests.length > 0 ? records.filter(isListed) : records, fields) };
  warnings.push(
    ...warnOf(
      unlisted,
      { code: 'unlisted' },
      (count, example) =>
        `${count} of the rows are hidden or drafts, such as one with ${example}, and were left out. Anyone can still read them in the file.`,
    ),
  );
  return stock;
}

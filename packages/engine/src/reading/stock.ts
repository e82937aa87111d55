import { boolean } from '../catalog/types/boolean.js';
import { type Warning, warnOf } from '../catalog/warnings.js';
import { wordsOf } from '../inference/names.js';
import type { Fields, Shop, Stock } from './shops/shop.js';
import { shopifyCsv, shopifyJson } from './shops/shopify.js';
import { wooCommerceCsv } from './shops/woocommerce.js';

const SHOPS: Shop[] = [shopifyJson, shopifyCsv, wooCommerceCsv];

/** By the name of a field: whether its value takes a row off the shelf. */
const UNLISTED: [RegExp, (value: unknown) => boolean][] = [
  [/^(post )?status$/, (value) => /^(draft|archived|hidden|unlisted|unpublished|private|trash)$/i.test(String(value))],
  [/^(catalog )?visibility( in catalog)?$/, (value) => /^hidden$/i.test(String(value))],
  [
    /^(is )?(published|visible)( on online store)?$/,
    (value) => boolean.read(value) === false || String(value) === '-1',
  ],
  [/^(is )?hidden$|^is draft$/, (value) => boolean.read(value) === true],
];

/** The items that are on the shelf: without drafts and hidden rows, and with a shop's variants under their product. */
export function stockOf(records: Fields[], fields: readonly string[], warnings: Warning[]): Stock {
  const tests = fields.flatMap((field) =>
    UNLISTED.filter(([name]) => name.test(wordsOf(field))).map(([, test]) => ({ field, test })),
  );
  const unlisted: unknown[] = [];
  const isListed = (record: Fields): boolean => {
    const reason = tests.find(({ field, test }) => typeof record[field] !== 'object' && test(record[field]));
    if (reason) unlisted.push(`${reason.field}: ${record[reason.field]}`);
    return !reason;
  };
  const stock = SHOPS.reduce<Stock | undefined>(
    (found, shop) => found ?? shop(records, fields, isListed, warnings),
    undefined,
  ) ?? { items: records.filter(isListed) };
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

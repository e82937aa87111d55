import type { Rows } from '../catalog/rows.js';
import type { AttributeSchema } from '../catalog/schema.js';
import type { Inferred } from './attributes.js';
import { isPrivate, NAMES, wordsOf } from './names.js';
import { isUnnamed } from './roles.js';

const NOT_FOR_CHOOSING = [NAMES.code, NAMES.bookkeeping, NAMES.prose, NAMES.latitude, NAMES.longitude];

/** The fields that could be attributes, by their names alone. A sale price stands in for the regular one. */
export function candidatesAmong(fields: readonly string[], rows: Rows): Record<string, AttributeSchema> {
  const byWords = new Map(fields.map((field) => [wordsOf(field), field]));
  const isForChoosing = (field: string) => {
    const words = wordsOf(field);
    // "address.city" is a place to choose by, and "address" is not.
    const isContact = NAMES.contact.test(words.replace(/^address (?=city|region|state|country|locality)/, ''));
    const isUnit = / units?$/.test(words) && byWords.has(words.replace(/ units?$/, ''));
    return (
      !isUnnamed(field) &&
      !isContact &&
      !isUnit &&
      !isPrivate(words, byWords) &&
      !NOT_FOR_CHOOSING.some((names) => names.test(words))
    );
  };
  const [sale, regular] = [/^(sale|special|offer|discounted) price$/, /^(regular )?price$/].map((name) =>
    fields.find((field) => name.test(wordsOf(field))),
  );
  const settingsOf = (field: string): AttributeSchema => ({
    unitPath: byWords.get(`${wordsOf(field)} unit`),
    divisor: NAMES.price.test(wordsOf(field)) ? divisorOf(field, fields, rows) : undefined,
    ...(sale && field === regular && { path: [sale, regular], label: 'Price' }),
  });
  return Object.fromEntries(
    fields
      .filter((field) => isForChoosing(field) && !(regular && field === sale))
      .map((field) => [field, settingsOf(field)]),
  );
}

/** Shops' APIs give prices in cents, and say so in the name or in a field beside them. */
function divisorOf(field: string, fields: readonly string[], rows: Rows): number | undefined {
  const beside = (name: string) => {
    const path = field.replace(/[^.]*$/, name);
    return fields.includes(path)
      ? rows.valuesAt(path).find((value): value is number => Number.isInteger(value))
      : undefined;
  };
  const divisor = /\bcents?\b/.test(wordsOf(field))
    ? 100
    : (beside('divisor') ?? 10 ** (beside('currency_minor_unit') ?? 0));
  return divisor > 1 && divisor <= 1e9 ? divisor : undefined;
}

/** The useful attributes, in the order in which cards show them: the price, what most items state, and the rest. */
export function arrange(inferred: readonly Inferred[], rowCount: number): Inferred[] {
  const useful = inferred.filter(({ isUseful }) => isUseful);
  const isPrice = ({ schema }: Inferred) => schema.comparatives?.[0] === 'cheaper';
  const mostPriced = Math.max(0, ...useful.filter(isPrice).map(({ filled }) => filled));
  const prices = useful.filter((one) => isPrice(one) && one.filled >= 0.9 * mostPriced);
  const price = prices.find(({ name }) => /^(prices )?price( amount)?$/.test(wordsOf(name))) ?? prices[0];
  const isMinor = ({ name, filled, labels, schema }: Inferred) =>
    filled < 0.2 ||
    (rowCount >= 100 && schema.type === 'category' && labels!.longest <= 2 && !NAMES.graded.test(wordsOf(name))) ||
    (NAMES.minor.test(wordsOf(name)) && !schema.better) ||
    NAMES.postcode.test(wordsOf(name)) ||
    (rowCount >= 20 &&
      labels !== undefined &&
      schema.type !== 'set' &&
      labels.top > 0.95 &&
      (labels.count === 1 || schema.type !== 'boolean'));
  const rankOf = (one: Inferred) => {
    if (one === price) return 0;
    if (isMinor(one)) return 6 - one.filled;
    if (one.schema.type === 'location' || one.schema.type === 'hours' || one.schema.better)
      return one.filled >= 0.5 ? 1 : 3;
    if (one.filled >= 0.5 && NAMES.brand.test(wordsOf(one.name))) return 1.5;
    if (NAMES.major.test(wordsOf(one.name))) return 2;
    const isCrowded = one.schema.type === 'category' && one.labels!.count > 100;
    return one.filled < 0.5 || isCrowded ? 4 - one.filled : 2;
  };
  return useful
    .sort((a, b) => rankOf(a) - rankOf(b))
    .map((one) => (one !== price && isMinor(one) ? { ...one, schema: { ...one.schema, minor: true } } : one));
}

/** A category that splits a shop into kinds of item, none of which is most of it. */
export function kindAmong(inferred: readonly Inferred[]): string | undefined {
  const isKind = ({ name, schema, labels, filled }: Inferred) =>
    schema.type === 'category' &&
    [name, schema.label].some((text) => NAMES.kind.test(wordsOf(text))) &&
    filled > 0.8 &&
    labels!.count >= 3 &&
    labels!.top < 0.6;
  return inferred.find(isKind)?.name;
}

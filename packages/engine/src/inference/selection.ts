import type { AttributeSchema } from '../catalog/schema.js';
import type { Inferred } from './attributes.js';
import { NAMES, wordsOf } from './names.js';
import { isUnnamed } from './roles.js';

const NOT_FOR_CHOOSING = [NAMES.code, NAMES.bookkeeping, NAMES.prose, NAMES.private, NAMES.latitude, NAMES.longitude];

/** The fields that could be attributes, by their names alone. A sale price stands in for the regular one. */
export function candidatesAmong(fields: readonly string[]): Record<string, AttributeSchema> {
  const isForChoosing = (field: string) => {
    const words = wordsOf(field);
    // "address.city" is a place to choose by, and "address" is not.
    return (
      !isUnnamed(field) &&
      !NOT_FOR_CHOOSING.some((names) => names.test(words)) &&
      !NAMES.contact.test(words.replace(/^address (?=city|region|state|country|locality)/, ''))
    );
  };
  const [sale, regular] = [/^(sale|special|offer|discounted) price$/, /^(regular )?price$/].map((name) =>
    fields.find((field) => name.test(wordsOf(field))),
  );
  return Object.fromEntries(
    fields
      .filter((field) => isForChoosing(field) && !(regular && field === sale))
      .map((field) => [field, sale && field === regular ? { path: [sale, regular], label: 'Price' } : {}]),
  );
}

/** The useful attributes, in the order in which cards show them: the price, what most items state, and the rest. */
export function arrange(inferred: readonly Inferred[], rowCount: number): Inferred[] {
  const useful = inferred.filter(({ isUseful }) => isUseful);
  const isPrice = ({ schema }: Inferred) => schema.comparatives?.[0] === 'cheaper';
  const mostPriced = Math.max(0, ...useful.filter(isPrice).map(({ filled }) => filled));
  const price = useful.find((one) => isPrice(one) && one.filled >= 0.9 * mostPriced);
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

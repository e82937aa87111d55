import { amountOf, type NumberAttribute } from '../catalog/attribute.js';
import type { Catalog } from '../catalog/catalog.js';
import { isPrice } from '../catalog/schema.js';
import { firstRows, sampleOf } from '../ranking/row-lists.js';
import { hasBetter } from '../ranking/ties.js';

export type Direction = 'lower' | 'higher';

const SAMPLE = 400;
/** In standard errors of a rank correlation: a weaker link with the price may be chance. */
const CLEAR_LINK = 2.5;

const known = new WeakMap<NumberAttribute, Direction | undefined>();

/**
 * The direction that most visitors would take for an improvement: the schema's `better`, or else the one that
 * sellers charge more for. Without it, a catalog with no schema would offer "no garage" as an attraction.
 */
export function leaningOf(catalog: Catalog, attribute: NumberAttribute): Direction | undefined {
  if ('leaning' in attribute) return attribute.leaning;
  const { better, comparatives } = attribute.schema;
  // Heavy things cost more, and still nobody asks for weight.
  if (!known.has(attribute))
    known.set(attribute, better ?? (comparatives?.[0] === 'lighter' ? 'lower' : chargedFor(catalog, attribute)));
  return known.get(attribute);
}

/** Whether a direction goes against what nearly everyone wants, as a higher price does. */
export function isContrary(catalog: Catalog, attribute: NumberAttribute, isLower: boolean): boolean {
  return leaningOf(catalog, attribute) === (isLower ? 'higher' : 'lower');
}

function chargedFor(catalog: Catalog, attribute: NumberAttribute): Direction | undefined {
  const price = catalog.attributes.filter(hasBetter).find(({ schema }) => schema.better === 'lower' && isPrice(schema));
  if (!price || attribute.schema.type === 'time' || attribute.schema.type === 'date') return undefined;

  // Kendall's statistic: pairs in which the dearer row has more, less those in which it has less.
  const rows = sampleOf(firstRows(catalog.rowCount), SAMPLE);
  const [prices, amounts] = [price, attribute].map((column) => Float64Array.from(rows, (row) => amountOf(column, row)));
  let agreement = 0;
  for (let a = 0; a < rows.length; a++) {
    for (let b = 0; b < a; b++)
      agreement += Math.sign((prices![a]! - prices![b]!) * (amounts![a]! - amounts![b]!)) || 0;
  }
  const standardError = Math.sqrt((rows.length * (rows.length - 1) * (2 * rows.length + 5)) / 18);
  return Math.abs(agreement) <= CLEAR_LINK * standardError ? undefined : agreement > 0 ? 'higher' : 'lower';
}

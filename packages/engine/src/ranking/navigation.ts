import { amountOf, UNKNOWN } from '../catalog/attribute.js';
import { uniform } from '../preferences/cost.js';
import { unlikeness } from './likeness.js';
import type { Ranking } from './ranking.js';
import { type Summand, sumsOf } from './summands.js';

/**
 * The row nearest to the critiqued one that meets the latest critique, by summed distances, each scaled by its range.
 * Where none meets it, the visitor stays.
 */
export function nextStop({ catalog, terms, available, order, candidates }: Ranking): number[] {
  const [critique] = terms;
  const { from: id, fromVariant: variantIndex, value } = critique?.preference ?? {};
  const from = id === undefined ? undefined : catalog.findRow({ id, variantIndex });
  if (from === undefined || value === undefined) return candidates;
  const others = available.where(terms).apartFrom([from]);
  if (others.isEmpty()) return available.has(from) ? [from] : candidates;

  const summands = catalog.attributes.map((attribute): Summand => {
    if (attribute.kind !== 'number' || attribute.codes[from] === UNKNOWN) return unlikeness(attribute, from);
    const spread = attribute.scale.max - attribute.scale.min || 1;
    return {
      attribute,
      cost: uniform({ shape: 'gap', target: amountOf(attribute, from), spread }),
      unknown: 1,
      weight: 1,
    };
  });
  return others.best(
    { ...order, first: sumsOf(catalog.rowCount, others.rows, summands), front: undefined, summands },
    1,
  );
}

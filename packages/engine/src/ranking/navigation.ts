import { UNKNOWN } from '../catalog/attribute.js';
import { bestRows } from './best.js';
import { difference } from './likeness.js';
import type { Ranking } from './ranking.js';
import { addByCode, rowsMeeting } from './row-lists.js';

/**
 * The row nearest to the critiqued one that meets the latest critique, by summed distances, each scaled by its range.
 * Where none meets it, the visitor stays.
 */
export function nextStop({ catalog, terms, available, order, candidates }: Ranking): number[] {
  const [critique] = terms;
  const { from: id, fromVariant: variantIndex, value } = critique?.preference ?? {};
  const from = id === undefined ? undefined : catalog.findRow({ id, variantIndex });
  if (from === undefined || value === undefined) return candidates;
  const others = rowsMeeting(available, terms).filter((row) => order.itemOf[row] !== order.itemOf[from]);
  if (others.length === 0) return available.includes(from) ? [from] : candidates;

  const distances = new Float64Array(catalog.rowCount);
  for (const attribute of catalog.attributes) {
    const here = attribute.codes[from]!;
    const apart = (_: number, code: number) =>
      attribute.kind === 'number' && code !== UNKNOWN && here !== UNKNOWN
        ? Math.abs(attribute.amounts[code]! - attribute.amounts[here]!) /
          (attribute.scale.max - attribute.scale.min || 1)
        : difference(attribute, here, code);
    addByCode(distances, others, attribute.codes, new Float64Array(attribute.counts.length).map(apart));
  }
  return bestRows({ ...order, first: distances }, others, 1);
}

import { type Attribute, type LabelAttribute, type NumberAttribute } from '../catalog/attribute.js';
import { firstAtLeast } from '../catalog/scale.js';
import { Leaders, type Order } from '../ranking/best.js';
import type { RowList } from '../ranking/row-lists.js';
import { binCount } from './hidden.js';

/** By slot: the best `keep` rows that meet each hidden preference of an attribute. One pass over each of `passes`. */
export function bestBySlot(order: Order, passes: RowList[], attribute: Attribute, keep: number): number[][] {
  return attribute.kind === 'number'
    ? bestByThreshold(order, passes, attribute, keep)
    : bestByLabel(order, passes, attribute, keep);
}

function bestByLabel(order: Order, passes: RowList[], { codes, holds, labels }: LabelAttribute, keep: number) {
  const leaders = new Leaders(order, labels.length, keep);
  for (const rows of passes) {
    for (let at = 0; at < rows.length; at++) {
      const row = rows[at]!;
      const held = holds[codes[row]!]!;
      for (let place = 0; place < held.length; place++) leaders.offer(held[place]!, row);
    }
  }
  return leaders.lists;
}

function bestByThreshold(order: Order, passes: RowList[], attribute: NumberAttribute, keep: number) {
  const { codes } = attribute;
  const bins = binCount(attribute);
  const stretchOf = stretchesOf(attribute);
  const byStretch = new Leaders(order, 2 * bins + 2, keep);
  for (const rows of passes) {
    for (let at = 0; at < rows.length; at++) byStretch.offer(stretchOf[codes[rows[at]!]!]!, rows[at]!);
  }

  const bySlot = new Leaders(order, 2 * bins, keep);
  for (let stretch = 0; stretch <= 2 * bins; stretch++) {
    for (const row of byStretch.lists[stretch]!) {
      for (let bin = 0; bin < bins; bin++) {
        if (stretch <= 2 * bin) bySlot.offer(bin, row);
        if (stretch >= 2 * bin + 2) bySlot.offer(bins + bin, row);
      }
    }
  }
  return bySlot.lists;
}

const stretches = new WeakMap<NumberAttribute, Uint8Array>();

/** By code: 2i on edge i, which meets thresholds on both sides, and 2i + 1 after it. Unknown is past the last. */
function stretchesOf(attribute: NumberAttribute): Uint8Array {
  if (!stretches.has(attribute)) {
    const { edges } = attribute.scale;
    const stretchOf = (amount: number) => {
      const edge = firstAtLeast(edges, amount);
      return edges[edge] === amount ? 2 * edge : 2 * edge - 1;
    };
    stretches.set(attribute, Uint8Array.from(attribute.amounts, stretchOf));
  }
  return stretches.get(attribute)!;
}

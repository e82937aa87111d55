import type { Attribute, LabelAttribute, NumberAttribute } from '../catalog/attribute.js';
import { firstAtLeast } from '../catalog/scale.js';
import { headOf, Leaders, type Order, sampleThenAll } from '../ranking/best.js';
import { type RowList, rowsMeeting } from '../ranking/row-lists.js';
import { scratch, withScratch } from '../scratch.js';
import { binCount } from './hidden.js';

/** How many of the best rows make a short list: overall, and for each hidden preference. */
export const SHORT_LIST = { best: 200, bySlot: 3 };
const HEAD = 2000;

/**
 * For an attribute, by slot: the best few rows that meet each hidden preference. Most are among the best rows overall,
 * so the rest are only searched for the values that those lack.
 */
export function slotLeaders(order: Order, rows: RowList): (attribute: Attribute) => number[][] {
  const head = headOf(order, rows, HEAD);
  const search: Search = (attribute, buckets, offer, markOpen) => {
    const leaders = new Leaders(order, buckets, SHORT_LIST.bySlot);
    offer(leaders, head);
    if (head === rows) return leaders.lists;
    const met = scratch(Uint8Array, attribute.counts.length);
    if (!markOpen(met, leaders)) return leaders.lists;
    for (const list of sampleThenAll(rowsMeeting(rows, [{ attribute, met }]))) offer(leaders, list);
    return leaders.lists;
  };
  return (attribute) =>
    withScratch(() =>
      attribute.kind === 'number' ? byThreshold(order, attribute, search) : byLabel(attribute, search),
    );
}

/** `offer` hands rows to their buckets, and `markOpen` marks the codes that a slot with room needs, if there are any. */
type Search = (
  attribute: Attribute,
  buckets: number,
  offer: (leaders: Leaders, rows: RowList) => void,
  markOpen: (met: Uint8Array, leaders: Leaders) => boolean,
) => number[][];

function byLabel(attribute: LabelAttribute, search: Search): number[][] {
  const { codes, holds, labels } = attribute;
  return search(
    attribute,
    labels.length,
    (leaders, rows) => {
      for (let at = 0; at < rows.length; at++) {
        const held = holds[codes[rows[at]!]!]!;
        for (let place = 0; place < held.length; place++) leaders.offer(held[place]!, rows[at]!);
      }
    },
    (met, leaders) => {
      const isOpen = labels.map((_, label) => Number(!leaders.isFull(label)));
      if (!isOpen.includes(1)) return false;
      for (let code = 1; code < met.length; code++) for (const label of holds[code]!) met[code]! |= isOpen[label]!;
      return true;
    },
  );
}

function byThreshold(order: Order, attribute: NumberAttribute, search: Search): number[][] {
  const { codes } = attribute;
  const bins = binCount(attribute);
  const { stretchOf, starts } = stretchesOf(attribute);
  const byStretch = search(
    attribute,
    2 * bins + 2,
    (leaders, rows) => {
      for (let at = 0; at < rows.length; at++) leaders.offer(stretchOf[codes[rows[at]!]!]!, rows[at]!);
    },
    (met, leaders) => {
      // A full stretch fills every slot that it meets, so only those beyond the outermost full ones count.
      const full = [...starts.keys()].filter((stretch) => leaders.isFull(stretch));
      const [lowest = starts.length, highest = 0] = [full[0], full.at(-1)];
      met.fill(1, 1, starts[lowest]).fill(1, starts[highest + 1] ?? met.length);
      return lowest > 0 || highest < 2 * bins;
    },
  );

  // Each slot has the leaders of the next stricter one, and two more stretches.
  const bySlot = new Leaders(order, 2 * bins, SHORT_LIST.bySlot);
  const gather = (slot: number, ...lists: (number[] | undefined)[]) => {
    for (const list of lists) for (const row of list ?? []) bySlot.offer(slot, row);
    return bySlot.lists[slot];
  };
  let [lower, higher]: (number[] | undefined)[] = [];
  for (let bin = 0; bin < bins; bin++) {
    lower = gather(bin, lower, byStretch[2 * bin - 1], byStretch[2 * bin]);
    higher = gather(
      2 * bins - 1 - bin,
      higher,
      bin > 0 ? byStretch[2 * (bins - bin) + 1] : [],
      byStretch[2 * (bins - bin)],
    );
  }
  return bySlot.lists;
}

const stretches = new WeakMap<NumberAttribute, { stretchOf: Uint8Array; starts: number[] }>();

/** By code: 2i on edge i, which meets thresholds on both sides, and 2i + 1 after it. Unknown is past the last. */
function stretchesOf(attribute: NumberAttribute): { stretchOf: Uint8Array; starts: number[] } {
  if (!stretches.has(attribute)) {
    const { amounts, scale } = attribute;
    const starts = scale.edges
      .flatMap((edge) => {
        const code = firstAtLeast(amounts, edge);
        return [code, code + Number(amounts[code] === edge)];
      })
      .slice(0, -1);
    const stretchOf = new Uint8Array(amounts.length).fill(2 * binCount(attribute) + 1);
    starts.forEach((start, stretch) => stretchOf.fill(stretch, start));
    stretches.set(attribute, { stretchOf, starts });
  }
  return stretches.get(attribute)!;
}

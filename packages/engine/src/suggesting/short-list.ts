import type { Attribute, Codes, LabelAttribute, NumberAttribute } from '../catalog/attribute.js';
import { recode } from '../catalog/encode.js';
import { Lists } from '../catalog/lists.js';
import { firstAtLeast } from '../catalog/scale.js';
import { compareRows, frontOf, headOf, Leaders, type Order, sampleThenAll } from '../ranking/best.js';
import { firstRows, holdsRow, type RowList, rowsMeeting } from '../ranking/row-lists.js';
import { scratch, withScratch } from '../scratch.js';
import { binCount } from './hidden.js';

/** How many of the best rows make a short list: overall, and for each hidden preference. */
export const SHORT_LIST = { best: 200, bySlot: 3 };
/** How many rows are looked at first. */
const HEAD = 500;

/** A row falls in the buckets that its code lists: its labels, or its stretch of a scale. */
interface Buckets {
  codes: Codes;
  holds: Lists;
}

/**
 * For an attribute, by slot: the best few rows that meet each hidden preference. Most are among the best rows overall,
 * so the rest are only searched for the values that those lack.
 */
export function slotLeaders(
  order: Order,
  rows: RowList,
  keep = SHORT_LIST.bySlot,
): (attribute: Attribute) => number[][] {
  const neck = frontOf(order, rows);
  const head = Array.from(headOf(order, neck, HEAD)).sort((a, b) => compareRows(order, a, b));
  const scan = { order, keep, head, further: [...new Set([neck, rows])].filter(({ length }) => length > head.length) };
  return (attribute) =>
    withScratch(() => (attribute.kind === 'number' ? byThreshold(scan, attribute) : byLabel(scan, attribute)));
}

interface Scan {
  order: Order;
  keep: number;
  /** The first of the rows, best first. */
  head: number[];
  /** Ever more of the first rows, up to all of them. */
  further: RowList[];
}

function leadersInHead(
  { order, keep, head }: Scan,
  count: number,
  { codes, holds: { starts, members } }: Buckets,
): Leaders {
  const leaders = new Leaders(order, count, keep);
  for (let at = 0, open = count; at < head.length && open > 0; at++) {
    const code = codes[head[at]!]!;
    for (let place = starts[code]!; place < starts[code + 1]!; place++) {
      if (leaders.isFull(members[place]!)) continue;
      leaders.offer(members[place]!, head[at]!);
      if (leaders.isFull(members[place]!)) open--;
    }
  }
  return leaders;
}

function offerAll(leaders: Leaders, rows: RowList, { codes, holds: { starts, members } }: Buckets): void {
  for (const list of sampleThenAll(rows)) {
    for (let at = 0; at < list.length; at++) {
      const code = codes[list[at]!]!;
      for (let place = starts[code]!; place < starts[code + 1]!; place++) leaders.offer(members[place]!, list[at]!);
    }
  }
}

function byLabel(scan: Scan, attribute: LabelAttribute): number[][] {
  const { codes, holds, labels, counts } = attribute;
  const leaders = leadersInHead(scan, labels.length, { codes, holds });
  for (const rows of scan.further) {
    const isOpen = labels.map((_, label) => Number(!leaders.isFull(label)));
    if (!isOpen.includes(1)) break;
    // Where a set has more lists than there are rows to look at, marking the lists is the longer way.
    const met = counts.length < rows.length ? scratch(Uint8Array, counts.length) : undefined;
    if (met) holds.forEach((code, label) => (met[code]! |= isOpen[label]!));
    offerAll(leaders, met ? rowsMeeting(rows, [{ attribute, met }]) : rows, { codes, holds });
  }
  return leaders.lists;
}

function byThreshold(scan: Scan, attribute: NumberAttribute): number[][] {
  const { order, keep, further } = scan;
  const bins = binCount(attribute);
  const stretches = stretchesOf(attribute);
  const { starts, buckets } = stretches;
  const byStretch = leadersInHead(scan, 2 * bins + 1, buckets);

  const beyond = (among: RowList, low: number, high: number) => {
    const met = new Uint8Array(starts.length + 1).fill(1, 0, low).fill(1, high + 1, starts.length);
    return rowsMeeting(among, [{ attribute: buckets, met }]);
  };
  for (const rows of further) {
    // A full stretch fills every slot that it meets, so only those beyond the outermost full ones are open.
    const full = [...starts.keys()].filter((stretch) => byStretch.isFull(stretch));
    const [lowest = starts.length, highest = 0] = [full[0], full.at(-1)];
    if (lowest === 0 && highest === 2 * bins) break;
    // Most often that is only the few rows with the very least and the very greatest value.
    const ends =
      lowest <= 1 &&
      highest >= 2 * bins - 1 &&
      (stretches.ends ??= beyond(firstRows(attribute.codes.length), 1, 2 * bins - 1).slice());
    const open =
      ends && ends.length < rows.length / 64
        ? ends.filter((row) => holdsRow(rows, row))
        : beyond(rows, lowest, highest);
    offerAll(byStretch, open, buckets);
  }

  // Each slot has the leaders of the next stricter one, and two more stretches.
  const bySlot = new Leaders(order, 2 * bins, keep);
  const gather = (slot: number, ...lists: (number[] | undefined)[]) => {
    for (const list of lists) for (const row of list ?? []) bySlot.offer(slot, row);
    return bySlot.lists[slot];
  };
  let [lower, higher]: (number[] | undefined)[] = [];
  const { lists } = byStretch;
  for (let bin = 0, top = 2 * bins; bin < bins; bin++, top -= 2) {
    lower = gather(bin, lower, lists[2 * bin], bin > 0 ? lists[2 * bin - 1] : []);
    higher = gather(2 * bins - 1 - bin, higher, lists[top], bin > 0 ? lists[top + 1] : []);
  }
  return bySlot.lists;
}

/** Stretch 2i is edge i, which meets thresholds on both sides, and 2i + 1 lies after it. */
interface Stretches {
  /** By stretch: its first code. */
  starts: number[];
  buckets: Buckets;
  /** The rows on the first and the last edge. */
  ends?: RowList;
}

const known = new WeakMap<NumberAttribute, Stretches>();

function stretchesOf(attribute: NumberAttribute): Stretches {
  if (!known.has(attribute)) {
    const { amounts, scale } = attribute;
    const starts = scale.edges
      .flatMap((edge) => {
        const code = firstAtLeast(amounts, edge);
        return [code, code + Number(amounts[code] === edge)];
      })
      .slice(0, -1);
    const stretchOf = new Uint16Array(amounts.length).fill(starts.length);
    starts.forEach((start, stretch) => stretchOf.fill(stretch, start));
    // A column of its own, since it is read in no order, and one look is quicker than two. Unknown is in no stretch.
    const buckets = {
      codes: recode(attribute.codes, stretchOf, starts.length + 1),
      holds: new Lists([...starts.map((_, stretch) => [stretch]), []]),
    };
    known.set(attribute, { starts, buckets });
  }
  return known.get(attribute)!;
}

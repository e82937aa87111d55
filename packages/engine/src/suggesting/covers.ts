import type { Attribute } from '../catalog/attribute.js';
import { compareRows } from '../ranking/best.js';
import { dominates } from '../ranking/terms.js';
import { scratch } from '../scratch.js';
import { endsOf, looserSlot, shareBetween, shareMet, slotCount } from './hidden.js';
import { slotLeaders } from './short-list.js';
import type { Round } from './strategy.js';

export interface Hidden {
  attribute: Attribute;
  slot: number;
  chance: number;
}

/** A cover is a hidden preference that a row meets and none of its dominators does. There are thousands, so they lie in tables. */
export interface Covers {
  /** The contenders, best first. */
  rows: number[];
  /** By contender: its first cover, with one more entry at the end. */
  starts: number[];
  /** By cover: its place among the hidden preferences. */
  hiddenAt: Uint32Array;
  /** Of a bin of thresholds, the share for which the cover holds. 1 for a label. */
  shares: Float64Array;
  /** 1 where the row meets the whole bin. */
  isMet: Uint8Array;
  /** 1 where the row would then be the best choice. */
  leads: Uint8Array;
}

/** Of the best few rows for each hidden preference. Dominators are looked for among these and the rows seen. */
export function coversOf(
  { order, pool, wishes, costs, candidates, passed }: Round,
  hiddens: readonly Hidden[],
): Covers {
  const attributes = [...new Set(hiddens.map(({ attribute }) => attribute))];
  const leadersBySlot = slotLeaders(order, pool);
  const bySlot = new Map(attributes.map((attribute) => [attribute, leadersBySlot(attribute)]));
  const leadersOf = (attribute: Attribute, slot: number) => bySlot.get(attribute)![slot] ?? [];
  const contenders = new Set<number>();
  for (const { attribute, slot } of hiddens) for (const row of leadersOf(attribute, slot)) contenders.add(row);
  const rows = [...contenders].sort((a, b) => compareRows(order, a, b));

  const bars = Float64Array.from(
    hiddens,
    ({ attribute, slot }) => order.first[leadersOf(attribute, slot)[0] ?? -1] ?? Infinity,
  );
  const rivalsFor = ({ attribute, slot }: Hidden) =>
    leadersOf(attribute, slot).concat(leadersOf(attribute, looserSlot(attribute, slot)), candidates, passed);
  const rivals = hiddens.map(rivalsFor);
  // A row that costs nothing dominates every row that costs something, which settles most covers at once.
  // A row that was passed over may fail the musts, and then has no cost worked out.
  const metAtNoCost = Float64Array.from(hiddens, ({ attribute, slot }, hidden) =>
    rivals[hidden]!.reduce(
      (most, row) =>
        most < 1 && costs[row] === 0 && !passed.includes(row) ? Math.max(most, shareMet(attribute, slot, row)) : most,
      0,
    ),
  );
  const rivalsMet: number[][] = [];
  /** The most of a hidden preference that one of a row's dominators meets, as far as that is below `met`. */
  const takenFrom = (row: number, hidden: number, met: number): number => {
    const own = rivals[hidden]!;
    const theirs = (rivalsMet[hidden] ??= own.map((rival) =>
      shareMet(hiddens[hidden]!.attribute, hiddens[hidden]!.slot, rival),
    ));
    let taken = 0;
    for (let at = 0; at < own.length && taken < met; at++)
      if (theirs[at]! > taken && dominates(wishes, own[at]!, row)) taken = theirs[at]!;
    return taken;
  };

  const finders = attributes.map((attribute) => finderOf(attribute, hiddens));
  const most = rows.length * hiddens.length;
  const [hiddenAt, shares] = [scratch(Uint32Array, most, false), scratch(Float64Array, most, false)];
  const [isMet, leads] = [scratch(Uint8Array, most, false), scratch(Uint8Array, most, false)];
  const starts = [0];
  for (const row of rows) {
    let end = starts.at(-1)!;
    let kept = end;
    for (const find of finders) end = find(row, hiddenAt, shares, end);
    const [first, isFree] = [order.first[row]!, costs[row] === 0];
    for (let at = kept; at < end; at++) {
      const hidden = hiddenAt[at]!;
      const met = shares[at]!;
      if (!isFree && met <= metAtNoCost[hidden]!) continue;
      const taken = isFree ? 0 : takenFrom(row, hidden, met);
      if (taken >= met) continue;
      hiddenAt[kept] = hidden;
      shares[kept] = met - taken;
      isMet[kept] = met === 1 ? 1 : 0;
      leads[kept++] = first > bars[hidden]! ? 0 : 1;
    }
    starts.push(kept);
  }
  return { rows, starts, hiddenAt, shares, isMet, leads };
}

/** Writes down the hidden preferences on one attribute that a row meets some of, from `start` on, and gives the end. */
type Finder = (row: number, hiddenAt: Uint32Array, shares: Float64Array, start: number) => number;

function finderOf(attribute: Attribute, hiddens: readonly Hidden[]): Finder {
  const own: number[] = [];
  hiddens.forEach((hidden, at) => hidden.attribute === attribute && own.push(at));
  const { codes } = attribute;
  if (attribute.kind === 'number') {
    const ends = Float64Array.from(own.flatMap((hidden) => endsOf(attribute, hiddens[hidden]!.slot)));
    return (row, hiddenAt, shares, start) => {
      const amount = attribute.amounts[codes[row]!]!;
      let end = start;
      for (let at = 0; at < own.length; at++) {
        const share = shareBetween(ends[2 * at]!, ends[2 * at + 1]!, amount);
        if (share === 0) continue;
        hiddenAt[end] = own[at]!;
        shares[end++] = share;
      }
      return end;
    };
  }
  const { starts, members } = attribute.holds;
  const byLabel = scratch(Uint32Array, slotCount(attribute));
  for (const hidden of own) byLabel[hiddens[hidden]!.slot] = hidden + 1;
  return (row, hiddenAt, shares, start) => {
    let end = start;
    for (let at = starts[codes[row]!]!; at < starts[codes[row]! + 1]!; at++) {
      const label = members[at]!;
      if (byLabel[label] === 0) continue;
      hiddenAt[end] = byLabel[label]! - 1;
      shares[end++] = 1;
    }
    return end;
  };
}

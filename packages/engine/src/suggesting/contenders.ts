import { compareRows, frontOf, rowsUpTo } from '../ranking/best.js';
import { holdsRow, type RowList } from '../ranking/row-lists.js';
import { dominates } from '../ranking/terms.js';
import { withScratch } from '../scratch.js';
import type { Belief } from './beliefs.js';
import type { Cover } from './covers.js';
import { shareMet } from './hidden.js';
import { slotLeaders } from './short-list.js';
import type { Round } from './strategy.js';

/** Only the likeliest hidden preferences send contenders, which bounds the work on wide catalogs. */
const MOST_HIDDEN = 300;
const LEADERS = 2;
/** Of the rows passed over, only the latest start as contenders, so that "Show me others" does not run dry. */
const MOST_PASSED = 9;

/** The best rows for each hidden preference that no candidate shows, with those passed over, and the beliefs that sent any. */
export function contendersFor(
  { order, pool, available, candidates, passed }: Round,
  beliefs: readonly Belief[],
): { rows: Set<number>; open: Belief[] } {
  const hiddens: { belief: Belief; slot: number; chance: number }[] = [];
  for (const belief of beliefs) {
    for (let slot = 0; slot < belief.chances.length; slot++) {
      let shown = 0;
      for (const row of candidates) shown = Math.max(shown, shareMet(belief.attribute, slot, row));
      const chance = belief.chances[slot]! * (1 - shown);
      if (chance > 0) hiddens.push({ belief, slot, chance });
    }
  }
  const likeliest =
    hiddens.length > MOST_HIDDEN ? hiddens.sort((a, b) => b.chance - a.chance).slice(0, MOST_HIDDEN) : hiddens;
  const open = beliefs.filter((one) => likeliest.some(({ belief }) => belief === one));
  const leadersOf = slotLeaders(order, pool, LEADERS);
  const leaders = new Map(open.map((belief) => [belief, leadersOf(belief.attribute)]));
  // A row that was passed over may fail the musts by now, and then has no cost worked out.
  const rows = new Set(passed.slice(-MOST_PASSED).filter((row) => holdsRow(available.rows, row)));
  for (const { belief, slot } of likeliest) for (const row of leaders.get(belief)![slot]!) rows.add(row);
  return { rows, open };
}

/** For each of a row's covers, the dominator in the whole catalog that takes the most from it. */
export function spoilersOf(round: Round, row: number, covers: readonly Cover[]): number[] {
  if (round.costs[row] === 0) return [];
  return withScratch(() => {
    const dominators = dominatorsOf(round, row);
    return covers.flatMap((cover) => {
      const { codes } = cover.attribute;
      const sign = 'label' in cover ? 0 : cover.isLower ? 1 : -1;
      const takes = (code: number) =>
        'label' in cover
          ? cover.attribute.holds.has(code, cover.label)
          : sign * cover.attribute.amounts[code]! < sign * cover.until;
      let found = -1;
      for (let at = 0; at < dominators.length; at++) {
        const other = dominators[at]!;
        if (
          takes(codes[other]!) &&
          (found < 0 || (sign * (codes[other]! - codes[found]!) || compareRows(round.order, other, found)) < 0)
        )
          found = other;
      }
      return found < 0 ? [] : found;
    });
  });
}

function dominatorsOf({ wishes, costs, order, available }: Round, row: number): RowList {
  const isInFront = order.first === costs && order.front && holdsRow(order.front, row);
  const cheaper = rowsUpTo(
    costs,
    isInFront ? frontOf(order, available.rows) : available.rows,
    costs[row]! * (1 - Number.EPSILON),
  );
  let count = 0;
  for (let at = 0; at < cheaper.length; at++) if (dominates(wishes, cheaper[at]!, row)) cheaper[count++] = cheaper[at]!;
  return cheaper.subarray(0, count);
}

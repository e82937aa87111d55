import { bestRows, compareRows, Leaders, type Order, rowsUpTo } from '../ranking/best.js';
import { firstRows, holdsRow, type RowList } from '../ranking/row-lists.js';
import { costSame } from '../ranking/terms.js';
import { scratch } from '../scratch.js';
import { Dominators } from './dominators.js';
import { Envelope, type Stakes } from './envelope.js';
import { Grid } from './grid.js';
import type { Round } from './strategy.js';

/** A bound and the exact figure multiply in different orders. */
const ROUNDING = 1e-12;
/** How many rows are looked at in the order of their promise, before all the others. */
const PROMISING = [24, 1000];
/** A count and not a time, so that the same state always gives the same view. It takes under half a second. */
const MOST_COMPARISONS = 1e7;
/** Up to this many rows, one search is quicker than two. */
const FEW = 2000;

export interface Escape {
  row: number;
  /** Its dominators, or the candidates if it has none. */
  rivals: Envelope;
}

/**
 * The rows most likely to meet a hidden preference that none of their dominators meets. Exact, without comparing all
 * pairs: each further dominator can only lower a row's score, so it is dropped as soon as it falls behind the leaders.
 * Where hardly any row dominates another that saves little, and the least promising rows are left unexamined.
 */
export function likeliestEscapes(round: Round, stakes: Stakes, count: number): { escapes: Escape[]; isExact: boolean } {
  const { pool, order, wishes, catalog } = round;
  const grid = new Grid(round, stakes);
  let dominators: Dominators | undefined;
  const candidates = new Envelope(stakes, round.candidates);
  const none = scratch(Float64Array, catalog.rowCount);
  const leaders = new Leaders(
    { first: none, breakTie: (a, b) => compareRows(order, a, b), itemOf: order.itemOf },
    1,
    count,
  );
  /** By total cost: the latest row's. Rows that cost the same on every wish have the same rivals. */
  const known = new Map<number, Escape>();
  let isExact = true;
  let spare = new Envelope(stakes);
  let bar = 1 - 2 * ROUNDING;

  function rivalsOf(row: number): Envelope | undefined {
    const total = round.costs[row]!;
    if (total === grid.leastTotal) return candidates;
    const twin = known.get(total);
    if (twin && costSame(wishes, twin.row, row)) return twin.rivals;
    dominators ??= new Dominators(round);
    if (dominators.comparisons > MOST_COMPARISONS) return void (isExact = false);
    let found = 0;
    spare.clear();
    const stillLeads = (dominator: number) => {
      spare.add(dominator);
      found++;
      return (found & (found - 1)) !== 0 || spare.chanceOfNone(row) <= bar; // Asked after 1, 2, 4, 8… of them.
    };
    if (!dominators.every(row, stillLeads)) return undefined;
    const rivals = found === 0 ? candidates : spare;
    if (found > 0) spare = new Envelope(stakes);
    known.set(total, { row, rivals });
    return rivals;
  }

  const rivalsByRow = new Map<number, Envelope>();
  const isSeen = scratch(Uint8Array, catalog.rowCount);
  function consider(row: number): void {
    if (isSeen[row]) return;
    isSeen[row] = 1;
    const rivals = rivalsOf(row);
    if (!rivals || (none[row] = rivals.chanceOfNone(row)) > bar) return;
    leaders.offer(0, row);
    if (leaders.lists[0]!.includes(row)) rivalsByRow.set(row, rivals);
    if (leaders.lists[0]!.length === count) bar = none[leaders.lists[0]![count - 1]!]!;
  }

  // The most promising rows go first, and set a bar that turns most others away unseen.
  function search(rows: RowList): void {
    const [floors, places] = [grid.floorsOf(rows), firstRows(rows.length)];
    const byPromise: Order = { first: floors, breakTie: (a, b) => a - b, itemOf: places };
    let left = places;
    for (const size of [...PROMISING, Infinity]) {
      for (const place of size < left.length ? bestRows(byPromise, left, size) : left)
        if (floors[place]! <= bar + ROUNDING) consider(rows[place]!);
      if (size >= left.length) return;
      left = rowsUpTo(floors, left, bar + ROUNDING);
    }
  }
  if (pool.length > FEW) search(grid.witnesses.filter((row) => holdsRow(pool, row)));
  search(grid.rowsThatMayReach(pool, bar + ROUNDING));
  return { escapes: leaders.lists[0]!.map((row) => ({ row, rivals: rivalsByRow.get(row)! })), isExact };
}

import { type LabelAttribute, type NumberAttribute, UNKNOWN } from '../catalog/attribute.js';
import type { Catalog } from '../catalog/catalog.js';
import { scratch } from '../scratch.js';
import { nameOf, rowsMatching } from '../typing/text-search.js';
import { bestRows, compareRows } from './best.js';
import { type Failure, smallestFailures } from './failures.js';
import type { Ranking, RankOrder } from './ranking.js';
import { holdsRow, type RowList, rowsMeeting, rowsOutside, rowsWithout, sampleOf } from './row-lists.js';
import type { Test } from './terms.js';

/** One side of a grid over an attribute's values. */
export interface GridSide {
  attribute: NumberAttribute;
  low: number;
  high: number;
  cells: number;
}

/**
 * Some of a catalog's rows, and every question that looks at all of them. The rest of the engine only handles single
 * rows and short lists, so a store that answers these questions can hold a catalog that is too large for memory.
 */
export class Selection {
  constructor(
    readonly catalog: Catalog,
    /** In a store, only those at hand. */
    readonly rows: RowList,
  ) {}

  where(tests: readonly Test[]): Selection {
    return new Selection(this.catalog, rowsMeeting(this.rows, tests));
  }

  /** Those whose item's text holds the words. */
  holding(text: string): Selection {
    return new Selection(this.catalog, rowsMatching(this.catalog, this.rows, text));
  }

  /** Those of all items but the ones that own one of the `taken` rows. */
  apartFrom(taken: readonly number[]): Selection {
    const { itemOf, firstRow } = this.catalog.rows;
    const stretches = taken.map((row): [number, number] => [firstRow[itemOf[row]!]!, firstRow[itemOf[row]! + 1]!]);
    return taken.length === 0 ? this : new Selection(this.catalog, rowsOutside(this.rows, stretches));
  }

  inStock(): Selection {
    const { soldOut } = this.catalog;
    return soldOut ? new Selection(this.catalog, rowsWithout(this.rows, soldOut)) : this;
  }

  has(row: number): boolean {
    return holdsRow(this.rows, row);
  }

  isEmpty(): boolean {
    return this.rows.length === 0;
  }

  /** How many items they belong to. */
  count(): number {
    return this.catalog.rows.countItems(this.rows);
  }

  /** Of a ranking's own rows. Where to meet a wish is to cost nothing, those that meet them all are in the order's front. */
  countFullMatches({ terms, wishes, costs, order: { first, front } }: Ranking): number {
    const isFree = first === costs && wishes.every(({ cost }) => cost.shape === 'bound' || cost.shape === 'named');
    return this.catalog.rows.countItems(rowsMeeting((isFree && front) || this.rows, terms));
  }

  /** By label: how many rows hold it. */
  countByLabel({ labels, codes, holds, counts: { length } }: LabelAttribute): Uint32Array {
    const { rows } = this;
    const byCode = scratch(Uint32Array, length);
    for (let at = 0; at < rows.length; at++) byCode[codes[rows[at]!]!]!++;
    const counts = new Uint32Array(labels.length);
    holds.forEach((code, label) => (counts[label]! += byCode[code]!));
    return counts;
  }

  /** How many items have a value up to each border and above the one before, and how many have one above the last. */
  countByBar({ amounts, codes }: NumberAttribute, borders: readonly number[]): Uint32Array {
    const { rows } = this;
    const { itemOf } = this.catalog.rows;
    const barOf = scratch(Uint32Array, amounts.length);
    for (let code = 1, bar = 0; code < amounts.length; barOf[code++] = bar)
      while (borders[bar]! < amounts[code]!) bar++;
    const counts = new Uint32Array(borders.length + 1);
    const lastItem = new Int32Array(counts.length).fill(-1);
    for (let at = 0; at < rows.length; at++) {
      const code = codes[rows[at]!]!;
      if (code === UNKNOWN || lastItem[barOf[code]!] === itemOf[rows[at]!]) continue;
      lastItem[barOf[code]!] = itemOf[rows[at]!]!;
      counts[barOf[code]!]!++;
    }
    return counts;
  }

  /** The smallest sets of musts that some row fails and no others. Each must is a list of tests on one attribute. */
  failures(musts: readonly Test[][]): Failure[] {
    return smallestFailures(this, musts);
  }

  /** How many items come before a row, sold-out ones last, and how many have wishes that cost the same. */
  standingOf(row: number, { order, costs }: Ranking): { ahead: number; level: number } {
    const { rows, soldOut } = this.catalog;
    const shelf = (other: number) => soldOut?.[other] ?? 0;
    return {
      ahead: rows.countItems(
        this.rows.filter((other) => (shelf(other) - shelf(row) || compareRows(order, other, row)) < 0),
      ),
      level: rows.countItems(this.rows.filter((other) => costs[other] === costs[row])),
    };
  }

  /** The best rows of `count` different items, best first. */
  best(order: RankOrder, count: number): number[] {
    return bestRows(order, this.rows, count);
  }

  sample(count: number): RowList {
    return sampleOf(this.rows, count);
  }

  /** A row each of the first items whose name holds all words of a folded text. Those that start with it come first. */
  named(text: string, count: number): number[] {
    const { itemOf } = this.catalog.rows;
    const words = text.split(' ');
    const [starting, holding]: [number[], number[]] = [[], []];
    for (let at = 0; at < this.rows.length && starting.length < count; at++) {
      const row = this.rows[at]!;
      const name = nameOf(this.catalog, row);
      if (itemOf[row] !== itemOf[this.rows[at - 1] ?? -1] && words.every((word) => name.includes(word)))
        (name.startsWith(text) ? starting : holding).push(row);
    }
    return starting.concat(holding).slice(0, count);
  }

  /** Rows for a strategy to pick from: at least the best overall, and the best for each hidden preference. */
  shortList(_ranking: Ranking): RowList {
    return this.rows;
  }

  /** Rows to plot: at least the best in each cell of a grid. */
  spreadOver(_ranking: Ranking, _sides: readonly GridSide[]): RowList {
    return this.rows;
  }
}

import { scratch } from '../scratch.js';
import { holdsRow, type RowList, sampleOf } from './row-lists.js';

/** Past this many, sorting is quicker than keeping the best in order. */
const MOST_LEADERS = 300;
/** Lists shorter than this are not worth sampling. */
const SHORT = 2000;

const FRONT_SHARE = 0.04;

/** An order of rows: by `first`, lowest first, and where that is equal by `breakTie`. */
export interface Order {
  first: Float64Array;
  breakTie(a: number, b: number): number;
  /** Says that these rows are about to be compared with each other. */
  expectTies?(rows: RowList): void;
  itemOf: Uint32Array;
  /** The first few of all the rows that it orders, where there are many. Most searches need look no further. */
  front?: RowList;
}

/** A small whole number, which V8 need not box. */
export function compareRows(order: Order, a: number, b: number): number {
  const { first } = order;
  return first[a] === first[b] ? order.breakTie(a, b) : first[a]! < first[b]! ? -1 : 1;
}

/** Keeps the best few rows offered to each of many buckets, and of each item only its best. */
export class Leaders {
  readonly lists: number[][] = [];
  readonly #order: Order;
  readonly #keep: number;
  /** The key of the last row of each full list. It turns nearly every row away in one comparison. */
  readonly #bars: Float64Array;

  constructor(order: Order, buckets: number, keep: number) {
    this.#order = order;
    this.#keep = keep;
    while (this.lists.length < buckets) this.lists.push([]);
    this.#bars = scratch(Float64Array, buckets).fill(Infinity);
  }

  offer(bucket: number, row: number): void {
    if (this.#order.first[row]! <= this.#bars[bucket]!) this.#admit(bucket, row);
  }

  offerAll(bucket: number, rows: RowList): void {
    const [{ first }, bars] = [this.#order, this.#bars];
    let bar = bars[bucket]!;
    for (let at = 0; at < rows.length; at++) {
      if (first[rows[at]!]! > bar) continue;
      this.#admit(bucket, rows[at]!);
      bar = bars[bucket]!;
    }
  }

  barOf(bucket: number): number {
    return this.#bars[bucket]!;
  }

  isFull(bucket: number): boolean {
    return this.#bars[bucket]! < Infinity;
  }

  #admit(bucket: number, row: number): void {
    const order = this.#order;
    const list = this.lists[bucket]!;
    let place = list.length;
    while (place > 0 && compareRows(order, row, list[place - 1]!) < 0) place--;
    if (place >= this.#keep) return;
    let sibling = 0;
    while (sibling < list.length && order.itemOf[list[sibling]!] !== order.itemOf[row]) sibling++;
    if (sibling < place) return;

    // The rows behind move down, over the item's own worse row or off the end.
    for (let at = Math.min(sibling, this.#keep - 1); at > place; at--) list[at] = list[at - 1]!;
    list[place] = row;
    if (list.length === this.#keep) this.#bars[bucket] = order.first[list[this.#keep - 1]!]!;
  }
}

/** A sample, then all rows. The sample sets the bars, which a catalog sorted worst first would lower at every row. */
export function sampleThenAll(rows: RowList): RowList[] {
  return rows.length < SHORT ? [rows] : [sampleOf(rows, Math.floor(Math.sqrt(rows.length) * 4)), rows];
}

/** The best rows of `count` different items, best first. */
export function bestRows(order: Order, rows: RowList, count: number): number[] {
  const near = frontOf(order, rows);
  const found = bestAmong(order, near, count);
  return found.length === count || near === rows ? found : bestAmong(order, rows, count);
}

function bestAmong(order: Order, rows: RowList, count: number): number[] {
  if (count === 0) return [];
  if (count <= MOST_LEADERS) {
    const leaders = new Leaders(order, 1, count);
    for (const sample of sampleThenAll(rows).slice(0, -1)) leaders.offerAll(0, sample);
    const left = leaders.isFull(0) ? rowsUpTo(order.first, rows, leaders.barOf(0)) : rows;
    if (left !== rows) order.expectTies?.(rowsUpTo(order.first, left, order.first[leaders.lists[0]![0]!]!));
    leaders.offerAll(0, left);
    return leaders.lists[0]!;
  }
  for (let size = 2 * count; ; size *= 4) {
    const head = headOf(order, rows, size);
    const seen = new Set<number>();
    const sorted = [...head].sort((a, b) => compareRows(order, a, b));
    const best = sorted.filter(
      (row) => seen.size < count && !seen.has(order.itemOf[row]!) && seen.add(order.itemOf[row]!),
    );
    if (best.length === count || head === rows) return best;
  }
}

/** About `size` rows, all of which come before all the others. The very same list if that is most of it. */
export function headOf(order: Order, rows: RowList, size: number): RowList {
  const marks = 16;
  if (rows.length < 2 * size) return rows;
  const last = bestAmong(order, sampleOf(rows, Math.ceil((marks * rows.length) / size)), marks).at(-1)!;
  const head = rowsUpTo(order.first, rows, order.first[last]!);
  order.expectTies?.(head);
  // Rows that tie with the last are all taken, unless they are far too many.
  return head.length < 1.5 * size ? head : head.filter((row) => compareRows(order, row, last) <= 0);
}

/** An order's `front`, with all the rows that tie with its last. Nothing where that is no help. */
export function findFront(first: Float64Array, rows: RowList): RowList | undefined {
  if (rows.length < 5 * SHORT) return undefined;
  const sample = sampleOf(rows, 256);
  const keys = new Float64Array(sample.length).map((_, at) => first[sample[at]!]!).sort();
  const bar = keys[Math.floor(FRONT_SHARE * keys.length)]!;
  return bar === keys[keys.length >> 2] ? undefined : rowsUpTo(first, rows, bar);
}

/** Those of the rows that are in the order's front. */
export function frontOf({ front }: Order, rows: RowList): RowList {
  if (!front || rows.length < 2 * front.length) return rows;
  const kept = scratch(Uint32Array, front.length, false);
  let count = 0;
  for (let at = 0; at < front.length; at++) if (holdsRow(rows, front[at]!)) kept[count++] = front[at]!;
  return kept.subarray(0, count);
}

export function rowsUpTo(keys: Float64Array, rows: RowList, bar: number): RowList {
  const kept = scratch(Uint32Array, rows.length, false);
  let count = 0;
  for (let at = 0; at < rows.length; at++) if (keys[rows[at]!]! <= bar) kept[count++] = rows[at]!;
  return kept.subarray(0, count);
}

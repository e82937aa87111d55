import { type RowList, sampleOf } from './row-lists.js';

/** Past this many, sorting all rows is quicker than keeping the best in order. */
const MOST_LEADERS = 600;

/** An order of rows: by `first`, then `second`, then `third`, lowest first, and at last as the catalog has them. */
export interface Order {
  first: Float64Array;
  second: Float64Array;
  third?: Float64Array;
  itemOf: Uint32Array;
}

export function compareRows({ first, second, third }: Order, a: number, b: number): number {
  return first[a]! - first[b]! || second[a]! - second[b]! || (third ? third[a]! - third[b]! : 0) || a - b;
}

/** Keeps the best few rows offered to each of many buckets, and of each item only its best. */
export class Leaders {
  readonly lists: number[][];
  readonly #order: Order;
  readonly #keep: number;
  /** The keys of the last row of each full list. They turn nearly every row away in one comparison. */
  readonly #firstBar: Float64Array;
  readonly #secondBar: Float64Array;

  constructor(order: Order, buckets: number, keep: number) {
    this.#order = order;
    this.#keep = keep;
    this.lists = Array.from({ length: buckets }, () => []);
    this.#firstBar = new Float64Array(buckets).fill(Infinity);
    this.#secondBar = new Float64Array(buckets).fill(Infinity);
  }

  offer(bucket: number, row: number): void {
    const first = this.#order.first[row]!;
    const bar = this.#firstBar[bucket]!;
    if (first < bar || (first === bar && this.#order.second[row]! <= this.#secondBar[bucket]!))
      this.#admit(bucket, row);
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
    if (list.length < this.#keep) return;
    this.#firstBar[bucket] = order.first[list[this.#keep - 1]!]!;
    this.#secondBar[bucket] = order.second[list[this.#keep - 1]!]!;
  }
}

/** A sample, then all rows. The sample sets the bars, which a catalog sorted worst first would lower at every row. */
export function sampleThenAll(rows: RowList): RowList[] {
  return rows.length < 2000 ? [rows] : [sampleOf(rows, Math.floor(Math.sqrt(rows.length) * 4)), rows];
}

/** The best rows of `count` different items, best first. */
export function bestRows(order: Order, rows: RowList, count: number): number[] {
  if (count === 0) return [];
  if (count > MOST_LEADERS) {
    const seen = new Set<number>();
    const sorted = [...rows].sort((a, b) => compareRows(order, a, b));
    return sorted.filter((row) => seen.size < count && !seen.has(order.itemOf[row]!) && seen.add(order.itemOf[row]!));
  }
  const leaders = new Leaders(order, 1, count);
  for (const list of sampleThenAll(rows)) for (let at = 0; at < list.length; at++) leaders.offer(0, list[at]!);
  return leaders.lists[0]!;
}

import { type Attribute, type Codes, UNKNOWN } from '../catalog/attribute.js';
import { type Cost, costAtCode } from '../preferences/cost.js';
import { scratch, withScratch } from '../scratch.js';
import { addByCode, type RowList } from './row-lists.js';

const FEW_VALUES = 512;

/** What one attribute adds to a row's place in an order. It is data, so that a database can work out the same sum. */
export interface Summand {
  attribute: Attribute;
  /** With none, every known value costs 0. */
  cost?: Cost;
  /** Whether the cost of a known value is squared. */
  squared?: boolean;
  /** What an unknown value costs. */
  unknown: number;
  /** Turns the cost into a whole number of so many parts. */
  grain?: number;
  weight: number;
  /** By code: the costs, where they have been worked out already. */
  costs?: Float64Array;
}

/** With one layout for all, which V8 reads more quickly. */
export function summand({ attribute, cost, squared = false, unknown, grain = 0, weight, costs }: Summand): Summand {
  return { attribute, cost, squared, unknown, grain, weight, costs };
}

export function summandAt({ attribute, cost, squared, unknown, grain, weight }: Summand, code: number): number {
  const known = code !== UNKNOWN && cost ? costAtCode(attribute, cost, code) : 0;
  const value = code === UNKNOWN ? unknown : squared ? known * known : known;
  return weight * (grain ? Math.floor(value * grain + 0.5) : value);
}

/** By row, for the given rows: what `start` holds, and the summands. */
export function sumsOf(
  rowCount: number,
  rows: RowList,
  summands: readonly Summand[],
  start?: Float64Array,
): Float64Array {
  const sums = scratch(Float64Array, rowCount);
  if (start) sums.set(start);
  for (const one of summands) addSummand(sums, rows, summand(one));
  return sums;
}

function addSummand(sums: Float64Array, rows: RowList, one: Summand): void {
  const { codes, counts } = one.attribute;
  if (one.costs) return addByCode(sums, rows, codes, one.costs, one.weight);
  if (counts.length > rows.length) {
    for (let at = 0; at < rows.length; at++) sums[rows[at]!]! += summandAt(one, codes[rows[at]!]!);
    return;
  }
  addByCode(sums, rows, codes, tableOf(one));
}

function tableOf(one: Summand): Float64Array {
  const table = scratch(Float64Array, one.attribute.counts.length, false);
  for (let code = 0; code < table.length; code++) table[code] = summandAt(one, code);
  return table;
}

/** Orders rows by sums that are each worked out when first needed: few rows ever tie with one that matters. */
export class LazySums {
  /** For columns with few values: all of their summands in one table. The others are worked out row by row. */
  readonly #tabled: { codes: Codes; table: Float64Array }[] = [];
  readonly #summands: Summand[] = [];
  /** By row: one more than its sum, so that 0 is one that is not known yet. */
  readonly #sums: Float64Array;

  constructor(rowCount: number, summands: readonly Summand[]) {
    for (const one of summands.map(summand)) {
      const { codes, counts } = one.attribute;
      const table = counts.length <= FEW_VALUES ? tableOf(one) : undefined;
      const last = this.#tabled.at(-1);
      if (!table) this.#summands.push(one);
      else if (last?.codes !== codes) this.#tabled.push({ codes, table });
      else table.forEach((value, code) => (last.table[code]! += value));
    }
    this.#sums = scratch(Float64Array, rowCount);
  }

  /** Equal sums go by row. */
  compare(a: number, b: number): number {
    const sums = this.#sums;
    if (sums[a] === 0) this.#workOut(a);
    if (sums[b] === 0) this.#workOut(b);
    return sums[a] === sums[b] ? a - b : sums[a]! < sums[b]! ? -1 : 1;
  }

  /** Works out many rows a column at a time, which is quicker than one by one. */
  prepare(given: RowList): void {
    withScratch(() => {
      const [sums, rows] = [this.#sums, scratch(Uint32Array, given.length, false)];
      let count = 0;
      for (let at = 0; at < given.length; at++) if (sums[given[at]!] === 0) sums[(rows[count++] = given[at]!)] = 1;
      const unknown = rows.subarray(0, count);
      for (const { codes, table } of this.#tabled) addByCode(sums, unknown, codes, table);
      for (const one of this.#summands) addSummand(sums, unknown, one);
    });
  }

  #workOut(row: number): void {
    let sum = 1;
    for (const { codes, table } of this.#tabled) sum += table[codes[row]!]!;
    for (const one of this.#summands) sum += summandAt(one, one.attribute.codes[row]!);
    this.#sums[row] = sum;
  }
}

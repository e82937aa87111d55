import { type Attribute, UNKNOWN } from '../catalog/attribute.js';
import { type Cost, costAtCode } from '../preferences/cost.js';
import { scratch } from '../scratch.js';
import { addByCode, type RowList } from './row-lists.js';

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
  return weight * (grain ? Math.round(value * grain) : value);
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
  for (const one of summands.map(summand)) {
    const { attribute, costs, weight } = one;
    const table = costs ?? scratch(Float64Array, attribute.counts.length);
    if (!costs) for (let code = 0; code < table.length; code++) table[code] = summandAt(one, code);
    addByCode(sums, rows, attribute.codes, table, costs ? weight : 1);
  }
  return sums;
}

/** Sums of whole numbers, each worked out when it is first asked for: few rows ever tie with one that matters. */
export class LazySums {
  readonly #summands: readonly Summand[];
  readonly #codes: Uint32Array[];
  /** These and `sums` hold one more than the value, so that 0 is one that is not known yet. */
  readonly #tables: Float64Array[];
  readonly #sums: Float64Array;

  constructor(rowCount: number, summands: readonly Summand[]) {
    this.#summands = summands.map(summand);
    this.#codes = summands.map(({ attribute }) => attribute.codes);
    this.#tables = summands.map(({ attribute }) => scratch(Float64Array, attribute.counts.length));
    this.#sums = scratch(Float64Array, rowCount);
  }

  at(row: number): number {
    return (this.#sums[row] || this.#workOut(row)) - 1;
  }

  /** Works out many rows a column at a time, which is quicker than one by one. */
  prepare(rows: RowList): void {
    const sums = this.#sums;
    for (let at = 0; at < rows.length; at++) sums[rows[at]!] = 1 - this.#tables.length;
    this.#tables.forEach((table, place) => {
      const [codes, one] = [this.#codes[place]!, this.#summands[place]!];
      if (table.length < rows.length / 4) for (let code = 0; code < table.length; code++) table[code] = 1 + summandAt(one, code);
      else for (let at = 0; at < rows.length; at++) table[codes[rows[at]!]!] ||= 1 + summandAt(one, codes[rows[at]!]!);
      addByCode(sums, rows, codes, table);
    });
  }

  #workOut(row: number): number {
    let sum = 1;
    for (let at = 0; at < this.#tables.length; at++) {
      const code = this.#codes[at]![row]!;
      sum += (this.#tables[at]![code] ||= 1 + summandAt(this.#summands[at]!, code)) - 1;
    }
    return (this.#sums[row] = sum);
  }
}

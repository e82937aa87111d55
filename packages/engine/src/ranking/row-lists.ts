import type { Codes } from '../catalog/attribute.js';
import { firstAtLeast } from '../catalog/scale.js';
import { scratch } from '../scratch.js';

/** Row numbers, ascending. */
export type RowList = Uint32Array;

/** From this length on, the order of the tests matters. */
const LONG = 10_000;

/** Lets the rows through whose code is 1 in `met`. */
export interface Sieve {
  attribute: { codes: Codes };
  met: Uint8Array;
}

/** All lists of all rows are the start of this one. Nothing may write to it. */
let counting = new Uint32Array(0);

export function firstRows(count: number): RowList {
  if (counting.length < count) counting = new Uint32Array(count).map((_, row) => row);
  return counting.subarray(0, count);
}

export function holdsRow(rows: RowList, row: number): boolean {
  // It can stand no earlier than the number of gaps allows, and most lists have few.
  const gaps = (rows[rows.length - 1] ?? 0) + 1 - rows.length;
  return rows[firstAtLeast(rows, row, Math.max(0, row - gaps), Math.min(rows.length, row + 1))] === row;
}

export function rowsMeeting(rows: RowList, tests: readonly Sieve[]): RowList {
  if (tests.length === 0) return rows;
  const kept = scratch(Uint32Array, rows.length, false);
  return (rows.length < LONG ? tests : strictestFirst(rows, tests)).reduce(
    (left, { attribute, met }) => keepMet(left, attribute.codes, met, kept),
    rows,
  );
}

function strictestFirst(rows: RowList, tests: readonly Sieve[]): Sieve[] {
  const sample = sampleOf(rows, 64);
  const passed = tests.map(({ attribute, met }) =>
    sample.reduce((count, row) => count + met[attribute.codes[row]!]!, 0),
  );
  return [...tests.keys()].sort((a, b) => passed[a]! - passed[b]!).map((at) => tests[at]!);
}

// The two loops that every cycle spends most in take four rows a turn. V8 checks each array again after every write,
// so that halves their time.

function keepMet(rows: RowList, codes: Codes, met: Uint8Array, kept: Uint32Array): RowList {
  let count = 0;
  let at = 0;
  // Each row is written either way: a branch that the processor cannot predict costs more.
  for (; at + 3 < rows.length; at += 4) {
    const a = rows[at]!, b = rows[at + 1]!, c = rows[at + 2]!, d = rows[at + 3]!; // prettier-ignore
    kept[count] = a;
    kept[(count += met[codes[a]!]!)] = b;
    kept[(count += met[codes[b]!]!)] = c;
    kept[(count += met[codes[c]!]!)] = d;
    count += met[codes[d]!]!;
  }
  for (; at < rows.length; at++) if (met[codes[rows[at]!]!]) kept[count++] = rows[at]!;
  return kept.subarray(0, count);
}

/** Adds to each row's sum what the table holds for its code. */
export function addByCode(sums: Float64Array, rows: RowList, codes: Codes, table: Float64Array, weight = 1): void {
  let at = 0;
  for (; at + 3 < rows.length; at += 4) {
    const a = rows[at]!, b = rows[at + 1]!, c = rows[at + 2]!, d = rows[at + 3]!; // prettier-ignore
    sums[a]! += weight * table[codes[a]!]!;
    sums[b]! += weight * table[codes[b]!]!;
    sums[c]! += weight * table[codes[c]!]!;
    sums[d]! += weight * table[codes[d]!]!;
  }
  for (; at < rows.length; at++) sums[rows[at]!]! += weight * table[codes[rows[at]!]!]!;
}

/** The rows whose flag is 0. */
export function rowsWithout(rows: RowList, flags: Uint8Array): RowList {
  const kept = scratch(Uint32Array, rows.length, false);
  let count = 0;
  for (let at = 0; at < rows.length; at++) {
    kept[count] = rows[at]!;
    count += 1 - flags[rows[at]!]!;
  }
  return kept.subarray(0, count);
}

/** The rows outside some stretches, each given as its first row and the row after its last. */
export function rowsOutside(rows: RowList, stretches: [number, number][]): RowList {
  const kept = scratch(Uint32Array, rows.length, false);
  let [count, from] = [0, 0];
  for (const [start, end] of [...stretches.sort((a, b) => a[0] - b[0]), [Infinity, Infinity] as const]) {
    const part = rows.subarray(from, firstAtLeast(rows, start));
    kept.set(part, count);
    count += part.length;
    from = firstAtLeast(rows, end);
  }
  return kept.subarray(0, count);
}

/** At most `count` rows from all over the list, the same ones every time. */
export function sampleOf(rows: RowList, count: number): RowList {
  return rows.length <= count ? rows : samplePlaces(rows.length, count).map((place) => rows[place]!);
}

/** `count` ascending places in a list of `length`, which must be no shorter. */
export function samplePlaces(length: number, count: number): Uint32Array {
  const stride = length / count;
  const places = new Uint32Array(count);
  // The golden ratio moves each pick within its stretch, so that a catalog that repeats in cycles is seen whole.
  for (let at = 0; at < count; at++) {
    const [start, end, turn] = [Math.floor(at * stride), Math.floor((at + 1) * stride), at * 0.618034];
    places[at] = start + Math.floor((turn - Math.floor(turn)) * (end - start));
  }
  return places;
}

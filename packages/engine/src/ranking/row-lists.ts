import type { Catalog } from '../catalog/catalog.js';
import type { Term } from './terms.js';

/** Row numbers, ascending. */
export type RowList = Uint32Array;

export function allRows({ rows }: Catalog): RowList {
  const list = new Uint32Array(rows.count);
  for (let row = 0; row < list.length; row++) list[row] = row;
  return list;
}

export function rowsMeeting(rows: RowList, terms: readonly Pick<Term, 'attribute' | 'met'>[]): RowList {
  if (terms.length === 0) return rows;
  const kept = new Uint32Array(rows.length);
  return terms.reduce((left, { attribute, met }) => keepMet(left, attribute.codes, met, kept), rows);
}

function keepMet(rows: RowList, codes: Uint32Array, met: Uint8Array, kept: Uint32Array): RowList {
  let count = 0;
  for (let at = 0; at < rows.length; at++) {
    const row = rows[at]!;
    kept[count] = row; // Written either way: a branch that the processor cannot predict costs more.
    count += met[codes[row]!]!;
  }
  return kept.subarray(0, count);
}

/** The rows whose flag is 0. */
export function rowsWithout(rows: RowList, flags: Uint8Array): RowList {
  const kept = new Uint32Array(rows.length);
  let count = 0;
  for (let at = 0; at < rows.length; at++) if (flags[rows[at]!] === 0) kept[count++] = rows[at]!;
  return kept.subarray(0, count);
}

/** Adds to each row's sum what the table holds for its code. */
export function addByCode(
  sums: Float64Array,
  rows: RowList,
  codes: Uint32Array,
  table: Float64Array,
  weight = 1,
): void {
  for (let at = 0; at < rows.length; at++) {
    const row = rows[at]!;
    sums[row]! += weight * table[codes[row]!]!;
  }
}

/** At most `count` rows from all over the list, the same ones every time. */
export function sampleOf(rows: RowList, count: number): RowList {
  if (rows.length <= count) return rows;
  const stride = rows.length / count;
  // The golden ratio moves each pick within its stretch, so that a catalog that repeats in cycles is seen whole.
  return Uint32Array.from({ length: count }, (_, at) => {
    const [start, end] = [Math.floor(at * stride), Math.floor((at + 1) * stride)];
    return rows[start + Math.floor(((at * 0.618034) % 1) * (end - start))]!;
  });
}

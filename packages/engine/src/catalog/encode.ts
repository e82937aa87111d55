import type { Codes } from './attribute.js';
import { numberAmounts } from './numbering.js';

/** Gives each different amount a code, in ascending order from 1. `NaN` is unknown, and there must be no -0. */
export function encode(given: Float64Array): { codes: Codes; amounts: Float64Array } {
  const codes = new Uint32Array(given.length);
  const found = numberAmounts(given, codes, 1);
  const { length } = found;
  // Numbered once more behind their own sorted list, they get their places in it.
  const both = new Float64Array(2 * length + 1).fill(NaN, 0, 1);
  both.set(found, length + 1);
  both.set(found.sort(), 1);
  const places = new Uint32Array(both.length);
  numberAmounts(both, places, 1);
  return {
    codes: recode(codes, places.subarray(length).fill(0, 0, 1), length + 1),
    amounts: both.slice(0, length + 1),
  };
}

/** Each code's entry in `newCodes`, all of which are below `size`. */
export function recode(codes: Codes, newCodes: Codes, size: number): Codes {
  const result = size <= 2 ** 16 ? new Uint16Array(codes.length) : new Uint32Array(codes.length);
  for (let at = 0; at < codes.length; at++) result[at] = newCodes[codes[at]!]!;
  return result;
}

/** By code: the sum of the counts of the entries that have it. With no counts, each entry is one row. */
export function countsOf(codes: Codes, size: number, counts?: ArrayLike<number>): Uint32Array {
  const sums = new Uint32Array(size);
  for (let at = 0; at < codes.length; at++) sums[codes[at]!]! += counts ? counts[at]! : 1;
  return sums;
}

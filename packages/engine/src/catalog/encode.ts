import { UNKNOWN } from './attribute.js';
import { Numbering } from './numbering.js';

/** Gives each different amount a code, in ascending order from 1. `NaN` is unknown. */
export function encode(given: Float64Array): { codes: Uint32Array; amounts: Float64Array } {
  const numbering = new Numbering();
  const codes = new Uint32Array(given.length);
  for (let at = 0; at < given.length; at++) if (!Number.isNaN(given[at])) codes[at] = numbering.of(given[at]! + 0);

  const amounts = numbering.keys.slice(0, numbering.count + 1);
  amounts[UNKNOWN] = NaN;
  amounts.subarray(1).sort();
  const ascending = new Uint32Array(amounts.length);
  for (let code = 1; code < amounts.length; code++) ascending[numbering.of(amounts[code]!)] = code;
  return { codes: recode(codes, ascending), amounts };
}

/** Replaces each code, in place. */
export function recode(codes: Uint32Array, newCodes: Uint32Array): Uint32Array {
  for (let at = 0; at < codes.length; at++) codes[at] = newCodes[codes[at]!]!;
  return codes;
}

/** By code: the sum of the counts of the entries that have it. With no counts, each entry is one row. */
export function countsOf(codes: Uint32Array, size: number, counts?: ArrayLike<number>): Uint32Array {
  const sums = new Uint32Array(size);
  for (let at = 0; at < codes.length; at++) sums[codes[at]!]! += counts ? counts[at]! : 1;
  return sums;
}

import { UNKNOWN } from './attribute.js';
import { firstAtLeast } from './scale.js';

/** Gives each different amount a code, in ascending order from 1. `NaN` is unknown. */
export function encode(byRow: Float64Array): { codes: Uint32Array; amounts: Float64Array } {
  // A hash table on the bits of each double. A Map would box every one of them.
  const shift = Math.clz32(2 * byRow.length + 1);
  const slots = new Uint32Array(2 ** (32 - shift));
  const words = new Int32Array(byRow.buffer, byRow.byteOffset, 2 * byRow.length);
  const found = new Float64Array(byRow.length + 1);
  const codes = new Uint32Array(byRow.length);
  let count = 0;
  for (let row = 0; row < byRow.length; row++) {
    const amount = byRow[row]!;
    if (Number.isNaN(amount)) continue;
    let slot = Math.imul(Math.imul(words[2 * row]!, 0x85ebca6b) ^ words[2 * row + 1]!, 0x9e3779b1) >>> shift;
    while (slots[slot] !== 0 && found[slots[slot]!] !== amount) slot = (slot + 1) & (slots.length - 1);
    if (slots[slot] === 0) found[(slots[slot] = ++count)] = amount;
    codes[row] = slots[slot]!;
  }

  const amounts = found.slice(0, count + 1);
  amounts[UNKNOWN] = NaN;
  amounts.subarray(1).sort();
  const ascending = new Uint32Array(count + 1);
  for (let code = 1; code <= count; code++) ascending[code] = firstAtLeast(amounts, found[code]!);
  for (let row = 0; row < codes.length; row++) codes[row] = ascending[codes[row]!]!;
  return { codes, amounts };
}

import type { Tally } from './tally.js';
import { boolean } from './types/boolean.js';
import { number } from './types/number.js';

/** By row: 1 where it is sold out. Nothing if none is. */
export function soldOutIn({ raws, codes }: Tally): Uint8Array | undefined {
  const isOut = raws.map((raw) => Number(readAvailability(raw) === false));
  return isOut.includes(1) ? new Uint8Array(codes.map((code) => isOut[code]!)) : undefined;
}

/** Reads a yes or no, a stock count, or words such as "Out of stock" and schema.org's. */
export function readAvailability(raw: unknown): boolean | undefined {
  const words = typeof raw === 'string' ? raw.replace(/[\s_-]/g, '') : '';
  if (/(outofstock|notinstock|sold|soldout|reserved|unavailable|notavailable|discontinued)$/i.test(words)) return false;
  if (/(instock|lowstock|available|preorder|backorder|limitedavailability|[1-9]\d*(\+|left))$/i.test(words))
    return true;
  const count = number.read(raw, {});
  return count === undefined ? (boolean.read(raw) as boolean | undefined) : count > 0;
}

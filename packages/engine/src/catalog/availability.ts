import { boolean } from './types/boolean.js';
import { number } from './types/number.js';

/** Reads a yes or no, a stock count, or words such as "Out of stock" and schema.org's. */
export function readAvailability(raw: unknown): boolean | undefined {
  const words = typeof raw === 'string' ? raw.replace(/[\s_-]/g, '') : '';
  if (/(outofstock|notinstock|sold|soldout|reserved|unavailable|notavailable|discontinued)$/i.test(words)) return false;
  if (/(instock|lowstock|available|preorder|backorder|limitedavailability|[1-9]\d*(\+|left))$/i.test(words))
    return true;
  const count = number.read(raw, {});
  return count === undefined ? (boolean.read(raw) as boolean | undefined) : count > 0;
}

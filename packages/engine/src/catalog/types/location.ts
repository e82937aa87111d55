import { number } from './number.js';
import type { NumberType } from './type.js';

/** Items hold a point. The value that is shown and critiqued is its distance from the visitor. */
export const location: NumberType = { ...number, expects: ({ unit }) => `a distance in ${unit}, such as 2` };

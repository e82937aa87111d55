import type { Preference } from '../preferences/preference.js';
import type { State } from './state.js';

export const FIRST_WEIGHT = 3;
const [LEAST, MOST, GROWTH] = [1, 5, 1.2];

export function weightOf({ weights }: State, { attribute, importance }: Preference): number {
  return importance ?? (Object.hasOwn(weights, attribute) ? weights[attribute]! : FIRST_WEIGHT);
}

/** Each further critique of an attribute shows that it matters more (Ricci and Nguyen, 2007). */
export function weightsAfter({ weights }: State, { attribute, op }: Preference): State['weights'] {
  const grown = Object.hasOwn(weights, attribute) ? Math.min(MOST, weights[attribute]! * GROWTH) : FIRST_WEIGHT;
  return { ...weights, [attribute]: op === 'any' ? LEAST : grown };
}

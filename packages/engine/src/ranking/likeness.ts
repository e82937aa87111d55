import { type Attribute, UNKNOWN } from '../catalog/attribute.js';
import { ramp } from '../preferences/cost.js';

/** How different two values of an attribute are, from 0 to 1. `shift` moves the first along its scale. */
export function difference(attribute: Attribute, a: number, b: number, shift = 0): number {
  if (a === UNKNOWN || b === UNKNOWN) return 1;
  if (attribute.kind === 'number') {
    return ramp(Math.abs(attribute.amounts[a]! + shift - attribute.amounts[b]!) / attribute.scale.spread);
  }
  if (a === b) return 0;
  if (attribute.kind === 'category') return 1;
  const [first, second] = [attribute.holds[a]!, attribute.holds[b]!];
  let shared = 0;
  for (const label of first) if (second.includes(label)) shared++;
  return 1 - shared / (first.length + second.length - shared);
}

/** How different two rows are, summed over the attributes. */
export function distance(attributes: readonly Attribute[], a: number, b: number): number {
  let sum = 0;
  for (const attribute of attributes) sum += difference(attribute, attribute.codes[a]!, attribute.codes[b]!);
  return sum;
}

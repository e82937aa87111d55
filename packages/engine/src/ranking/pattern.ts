import { UNKNOWN } from '../catalog/attribute.js';
import type { Catalog } from '../catalog/catalog.js';
import { isContextual } from '../context/context.js';
import { JUMP } from '../preferences/cost.js';
import type { Preference } from '../preferences/preference.js';
import { FIRST_WEIGHT } from '../state/weights.js';
import { unlikeness } from './likeness.js';
import type { Summand } from './summands.js';

/** All that likeness can add. It is less than the smallest miss of an ordinary wish, so what is stated comes first. */
const PATTERN_WEIGHT = 0.99 * JUMP * FIRST_WEIGHT;

/** How unlike the pattern a row is, on the attributes that the visitor has not spoken of. */
export function patternSummands(catalog: Catalog, pattern: number, stated: readonly Preference[]): Summand[] {
  const open = catalog.attributes.filter(
    (attribute) =>
      attribute.codes[pattern] !== UNKNOWN &&
      !isContextual(attribute) &&
      !stated.some((one) => one.attribute === attribute.name && (attribute.kind !== 'set' || one.op === 'any')),
  );
  // Being of the same kind counts for more than all else together.
  const weights = open.map(({ name }) => (name === catalog.schema.kind ? open.length : 1));
  const total = weights.reduce((a, b) => a + b, 0);
  return open.map((attribute, at) => ({
    ...unlikeness(attribute, pattern),
    weight: (PATTERN_WEIGHT * weights[at]!) / total,
  }));
}

import { UNKNOWN } from '../catalog/attribute.js';
import type { Catalog } from '../catalog/catalog.js';
import { isContextual } from '../context/context.js';
import { JUMP } from '../preferences/cost.js';
import type { Preference } from '../preferences/preference.js';
import { FIRST_WEIGHT } from '../state/weights.js';
import { difference } from './likeness.js';
import { addByCode, type RowList } from './row-lists.js';

/** All that likeness can add. It is less than the smallest miss of an ordinary wish, so what is stated comes first. */
const PATTERN_WEIGHT = 0.99 * JUMP * FIRST_WEIGHT;

/** Adds to each row how unlike the pattern it is, on the attributes that the visitor has not spoken of. */
export function addPattern(
  sums: Float64Array,
  catalog: Catalog,
  rows: RowList,
  pattern: number,
  stated: readonly Preference[],
): void {
  const open = catalog.attributes.filter(
    (attribute) =>
      attribute.codes[pattern] !== UNKNOWN &&
      !isContextual(attribute) &&
      !stated.some((one) => one.attribute === attribute.name && (attribute.kind !== 'set' || one.op === 'any')),
  );
  // Being of the same kind counts for more than all else together.
  const weights = open.map(({ name }) => (name === catalog.schema.kind ? open.length : 1));
  const total = weights.reduce((a, b) => a + b, 0);
  open.forEach((attribute, at) => {
    const table = new Float64Array(attribute.counts.length).map((_, code) =>
      difference(attribute, attribute.codes[pattern]!, code),
    );
    addByCode(sums, rows, attribute.codes, table, (PATTERN_WEIGHT * weights[at]!) / total);
  });
}

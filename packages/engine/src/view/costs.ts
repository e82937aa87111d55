import type { Catalog } from '../catalog/catalog.js';
import { checkPreference, type Preference } from '../preferences/preference.js';
import { termsOf } from '../ranking/terms.js';

/** By row: a preference's cost from 0 to 1, and 1 where it is met. */
export interface Costs {
  costs: Float64Array;
  met: Uint8Array;
}

/** One preference held against every row, for tools that judge a search from outside, such as the simulator. */
export function costsOf(catalog: Catalog, preference: Preference): Costs {
  const [term] = termsOf(catalog, [checkPreference(catalog, preference)]);
  const [costs, met] = [new Float64Array(catalog.rowCount), new Uint8Array(catalog.rowCount).fill(1)];
  term?.attribute.codes.forEach((code, row) => {
    costs[row] = term.costs[code]!;
    met[row] = term.met[code]!;
  });
  return { costs, met };
}

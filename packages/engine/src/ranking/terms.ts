import type { Attribute } from '../catalog/attribute.js';
import type { Catalog } from '../catalog/catalog.js';
import { costOf, type CostTable, tabulate } from '../preferences/cost.js';
import { isOnAColumn, type Preference } from '../preferences/preference.js';

/** A preference made ready for loops over the rows. */
export interface Term extends CostTable {
  preference: Preference;
  attribute: Attribute;
}

export function termsOf(catalog: Catalog, preferences: readonly Preference[]): Term[] {
  return preferences.filter(isOnAColumn).map((preference) => {
    const attribute = catalog.attribute(preference.attribute);
    return { preference, attribute, ...tabulate(attribute, costOf(attribute, preference)) };
  });
}

export const costAt = ({ costs, attribute }: Term, row: number): number => costs[attribute.codes[row]!]!;
export const meets = ({ met, attribute }: Term, row: number): boolean => met[attribute.codes[row]!] === 1;

/** Whether row `a` costs no more than row `b` on every wish, and less on one. */
export function dominates(wishes: readonly Term[], a: number, b: number): boolean {
  let less = false;
  for (const { costs, attribute } of wishes) {
    const difference = costs[attribute.codes[a]!]! - costs[attribute.codes[b]!]!;
    if (difference > 0) return false;
    if (difference < 0) less = true;
  }
  return less;
}

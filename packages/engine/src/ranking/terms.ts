import { type Attribute, UNKNOWN } from '../catalog/attribute.js';
import type { Catalog } from '../catalog/catalog.js';
import { type Cost, costOf, type PreferenceCost, tabulate, tabulateMet } from '../preferences/cost.js';
import { isOnAColumn, type Preference } from '../preferences/preference.js';

/** A preference made ready for sifting rows. */
export interface Test {
  preference: Preference;
  attribute: Attribute;
  condition: PreferenceCost;
  /** By code: 1 where it is met. */
  met: Uint8Array;
}

/** A preference made ready for ordering rows too. */
export interface Term extends Test {
  /** By code. */
  costs: Float64Array;
  /** What `costs` was worked out from. */
  cost: Cost;
}

export function testsOf(catalog: Catalog, preferences: readonly Preference[]): Test[] {
  return preferences.filter(isOnAColumn).map((preference) => {
    const attribute = catalog.attribute(preference.attribute);
    const condition = costOf(attribute, preference);
    return { preference, attribute, condition, met: tabulateMet(attribute, condition) };
  });
}

export function termsOf(catalog: Catalog, preferences: readonly Preference[]): Term[] {
  return preferences.filter(isOnAColumn).map((preference) => {
    const attribute = catalog.attribute(preference.attribute);
    const cost = costOf(attribute, preference);
    const costs = tabulate(attribute, cost);
    return { preference, attribute, condition: cost, met: tabulateMet(attribute, cost, costs), cost, costs };
  });
}

export function admitUnknown<Strict extends Test>(test: Strict): Strict {
  return { ...test, met: test.met.with(UNKNOWN, 1) };
}

export const costAt = ({ costs, attribute }: Term, row: number): number => costs[attribute.codes[row]!]!;
export const meets = ({ met, attribute }: Test, row: number): boolean => met[attribute.codes[row]!] === 1;

export function costSame(wishes: readonly Term[], a: number, b: number): boolean {
  return wishes.every((wish) => costAt(wish, a) === costAt(wish, b));
}

/** Whether row `a` costs no more than row `b` on every wish, and less on one. */
export function dominates(wishes: readonly Term[], a: number, b: number): boolean {
  let less = false;
  for (let at = 0; at < wishes.length; at++) {
    const { costs, attribute } = wishes[at]!;
    const difference = costs[attribute.codes[a]!]! - costs[attribute.codes[b]!]!;
    if (difference > 0) return false;
    if (difference < 0) less = true;
  }
  return less;
}

import type { Attribute } from '../catalog/attribute.js';
import { applyPrior } from '../learning/apply-prior.js';
import { binCount, namedLabels, slotCount } from './hidden.js';
import type { Visit } from './strategy.js';

/** The chance that the visitor has a hidden preference on an attribute, where nothing more is known. */
const ATTRIBUTE_CHANCE = 0.5;

/** By slot, the chance that the visitor holds each hidden preference of one attribute. */
export interface Belief {
  attribute: Attribute;
  chances: Float64Array;
}

/** Beliefs in all that is still open. A preference closes its attribute, but in a set only the labels that it names. */
export function openBeliefs(
  { catalog, state, prior }: Visit,
  assume: (attribute: Attribute) => Float64Array,
): Belief[] {
  return catalog.attributes.flatMap((attribute) => {
    const stated = state.preferences.filter((preference) => preference.attribute === attribute.name);
    if (slotCount(attribute) === 0 || stated.some(({ op }) => op !== 'has' && op !== 'lacks')) return [];
    const chances = prior ? applyPrior(prior, attribute, assume(attribute)) : assume(attribute).slice();
    if (attribute.kind === 'set') {
      for (const preference of stated) for (const label of namedLabels(attribute, preference)) chances[label] = 0;
    }
    return [{ attribute, chances }];
  });
}

/** Bayes' rule: the belief in a preference that went unstated, though whoever held it would have stated it with chance `p`. */
export function unstatedChance(belief: number, p: number): number {
  return (belief - p * belief) / (1 - p * belief) || 0;
}

/** Labels are equally likely. A threshold is uniform over the range, with a mass of 1 in each direction. */
export function uniformChances(attribute: Attribute): Float64Array {
  const chances = new Float64Array(slotCount(attribute));
  if (attribute.kind !== 'number') return chances.fill(ATTRIBUTE_CHANCE / chances.length);
  const { edges, min, max } = attribute.scale;
  const bins = binCount(attribute);
  return chances.map((_, slot) => (ATTRIBUTE_CHANCE * (edges[(slot % bins) + 1]! - edges[slot % bins]!)) / (max - min));
}

import { type Attribute, type LabelAttribute, writeAmount } from '../catalog/attribute.js';
import { keyOf, labelsOf } from '../preferences/cost.js';
import { type Preference, valuesOf } from '../preferences/preference.js';

/*
 * The hidden preferences of an attribute are numbered as slots. A category or a set has one for each label.
 * A number has two for each bin between its edges: first all "at most" slots, then all "at least" slots.
 * Such a slot stands for every threshold in its bin, and is named after the strictest.
 */

export function binCount(attribute: Attribute & { kind: 'number' }): number {
  return Math.max(0, attribute.scale.edges.length - 1);
}

export function slotCount(attribute: Attribute): number {
  return attribute.kind === 'number' ? 2 * binCount(attribute) : attribute.labels.length;
}

export function meetsSlot(attribute: Attribute, slot: number, row: number): boolean {
  const code = attribute.codes[row]!;
  if (attribute.kind !== 'number') return attribute.holds[code]!.includes(slot);
  const { edges } = attribute.scale;
  const bins = edges.length - 1;
  const amount = attribute.amounts[code]!; // NaN when unknown, which meets nothing.
  return slot < bins ? amount <= edges[slot]! : amount >= edges[slot - bins + 1]!;
}

export function slotPreference(attribute: Attribute, slot: number): Preference {
  const { name } = attribute;
  if (attribute.kind !== 'number') {
    return { attribute: name, op: attribute.kind === 'set' ? 'has' : 'is', value: attribute.labels[slot]! };
  }
  const bins = binCount(attribute);
  const edge = attribute.scale.edges[slot < bins ? slot : slot - bins + 1]!;
  return { attribute: name, op: slot < bins ? 'atMost' : 'atLeast', value: writeAmount(attribute, edge) };
}

/** The labels that a preference names. */
export function namedLabels(attribute: LabelAttribute, preference: Preference): number[] {
  return labelsOf(
    attribute,
    valuesOf(preference).map((value) => keyOf(attribute, value) as string),
  );
}

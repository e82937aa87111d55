import {
  type Attribute,
  type LabelAttribute,
  type NumberAttribute,
  UNKNOWN,
  writeAmount,
} from '../catalog/attribute.js';
import { firstAtLeast } from '../catalog/scale.js';
import { keyOf, labelsOf } from '../preferences/cost.js';
import { type Op, type Preference, valuesOf } from '../preferences/preference.js';

/*
 * The hidden preferences of an attribute are numbered as slots. A category or a set has one for each label.
 * A number has two for each bin between its edges: first all "at most" slots, then all "at least" slots.
 * Such a slot stands for every threshold in its bin, and is named after the strictest.
 */

export function binCount(attribute: NumberAttribute): number {
  return Math.max(0, attribute.scale.edges.length - 1);
}

export function slotCount(attribute: Attribute): number {
  if (attribute.kind === 'number') return 2 * binCount(attribute);
  return attribute.clock ? 0 : attribute.labels.length; // Nobody wishes for one exact timetable.
}

/** From 0 to 1: the share of a slot's thresholds that a row meets. A label is met or not. */
export function shareMet(attribute: Attribute, slot: number, row: number): number {
  const code = attribute.codes[row]!;
  if (attribute.kind !== 'number') return Number(attribute.holds.has(code, slot));
  const [strict, loose] = endsOf(attribute, slot);
  const share = (loose - attribute.amounts[code]!) / (loose - strict);
  return share > 0 ? Math.min(1, share) : 0; // An unknown amount is NaN, which meets nothing.
}

/** The strictest and the loosest of a slot's thresholds. */
export function endsOf({ scale: { edges } }: NumberAttribute, slot: number): [strict: number, loose: number] {
  const bins = edges.length - 1;
  return slot < bins ? [edges[slot]!, edges[slot + 1]!] : [edges[slot - bins + 1]!, edges[slot - bins]!];
}

export function meetsSlot(attribute: Attribute, slot: number, row: number): boolean {
  return shareMet(attribute, slot, row) === 1;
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

/** The hidden preferences that a stated one was. */
export function slotsOf(attribute: Attribute, preference: Preference): number[] {
  const { op, value } = preference;
  if (attribute.kind !== 'number') return op === 'is' || op === 'has' ? namedLabels(attribute, preference) : [];
  if (op === 'lowest') return boundSlot(attribute, 'atMost', attribute.scale.min);
  if (op === 'highest') return boundSlot(attribute, 'atLeast', attribute.scale.max);
  return boundSlot(attribute, op, attribute.type.read(value, attribute.schema) ?? NaN);
}

/** The hidden preferences that have a row's own value as their reference. */
export function slotsAt(attribute: Attribute, row: number): number[] {
  const code = attribute.codes[row]!;
  if (attribute.kind !== 'number') return attribute.holds.at(code);
  return code === UNKNOWN
    ? []
    : (['atMost', 'atLeast'] as const).flatMap((op) => boundSlot(attribute, op, attribute.amounts[code]!));
}

function boundSlot(attribute: NumberAttribute, op: Op, amount: number): number[] {
  const { edges } = attribute.scale;
  const bins = binCount(attribute);
  const next = firstAtLeast(edges, amount);
  const bin = edges[next] === amount && (op === 'atMost' || op === 'above') ? next : next - 1;
  if (bin < 0 || bin >= bins) return [];
  return op === 'atMost' || op === 'below' ? [bin] : op === 'atLeast' || op === 'above' ? [bins + bin] : [];
}

/** The labels that a preference names. */
export function namedLabels(attribute: LabelAttribute, preference: Preference): number[] {
  return labelsOf(
    attribute,
    valuesOf(preference).map((value) => keyOf(attribute, value) as string),
  );
}

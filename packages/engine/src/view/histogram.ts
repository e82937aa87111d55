import { type NumberAttribute, writeAmount } from '../catalog/attribute.js';
import { firstAtLeast, roundTo, roundUnit } from '../catalog/scale.js';
import type { Value } from '../catalog/schema.js';
import { contains, costOf } from '../preferences/cost.js';
import type { Preference } from '../preferences/preference.js';
import type { Selection } from '../ranking/selection.js';

const BARS = 28;

/** Bars at evenly spaced round values, or at each value where there are few. A bar counts the items nearest to it. */
export type Histogram = Bar[];

export interface Bar {
  value: Value;
  /** The value as a number: in the attribute's unit, minutes, days or an ordinal's places. */
  amount: number;
  /** Among all items. */
  all: number;
  /** Among those that meet the preferences on other attributes. */
  matching: number;
  /** Whether the value meets the typed bound. */
  met: boolean;
  /** Whether this is the bar nearest to that bound. */
  marked: boolean;
}

export function histogramOf(
  attribute: NumberAttribute,
  typed: Preference,
  visible: Selection,
  matching: Selection,
): Histogram {
  const stops = stopsOf(attribute);
  const borders = stops.slice(1).map((stop, at) => (stop + stops[at]!) / 2);
  const [all, matches] = [visible, matching].map((selection) => selection.countByBar(attribute, borders));
  const cost = costOf(attribute, typed);
  const marked = firstAtLeast(borders, attribute.type.read(typed.value, attribute.schema) ?? NaN);
  return stops.map((amount, bar) => ({
    value: writeAmount(attribute, amount),
    amount,
    all: all![bar]!,
    matching: matches![bar]!,
    met: (cost.shape === 'bound' || cost.shape === 'near') && contains(cost, amount),
    marked: bar === marked,
  }));
}

/** Outliers fall into the end bars, so that they do not squeeze all other items into one. */
function stopsOf({ scale, amounts, schema, type }: NumberAttribute): number[] {
  if (schema.values) return [...schema.values.keys()];
  const known = amounts.subarray(1);
  if (scale.discrete) return [...known];
  const low = Math.max(scale.min, scale.low - scale.spread / 4);
  const high = Math.min(scale.max, scale.low + scale.spread * 1.25);
  const unit = Math.max(roundUnit((high - low) / BARS, type), known.every(Number.isInteger) ? 1 : 0);
  const first = roundTo(low, unit, Math.ceil);
  return Array.from({ length: Math.floor((high - first) / unit) + 1 }, (_, bar) => roundTo(first + bar * unit, unit));
}

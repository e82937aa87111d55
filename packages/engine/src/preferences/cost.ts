import { type Attribute, type LabelAttribute, type NumberAttribute, UNKNOWN } from '../catalog/attribute.js';
import { fold } from '../catalog/fold.js';
import { denoise, firstAtLeast } from '../catalog/scale.js';
import type { Value } from '../catalog/schema.js';
import { openLabels } from '../context/opening.js';
import { scratch } from '../scratch.js';
import { namesValues, type Preference, valuesOf } from './preference.js';

/** What the smallest miss of a bound costs. */
export const JUMP = 0.25;
/** The share of the cost that is spent across the spread. The rest is left for outliers. */
export const LINEAR_SHARE = 0.8;
/** Puts an unknown value after the worst known one, without outweighing any real difference. */
const UNKNOWN_MARGIN = 1e-9;

/** The amounts that meet a preference. An open end leaves its own amount out. */
export interface Interval {
  low: number;
  high: number;
  open: boolean;
}

/** `keys` are the values as they were given, folded. `named` has them as amounts, or as places in the labels. */
type Named = { shape: 'named'; keys: (string | number)[]; named: Set<number>; wanted: boolean; needed: number };

type AmountCost =
  | ({ shape: 'bound'; spread: number } & Interval)
  | ({ shape: 'near'; target: number; spread: number } & Interval)
  | { shape: 'slope'; start: number; spread: number; least: number }
  | { shape: 'gap'; target: number; spread: number }
  | Named;

/** `overlap` is the share of the labels, of these and an item's together, that only one side has. */
type LabelCost = Named | { shape: 'overlap'; named: Set<number> };

/** A cost as data, from which a table or a query can be written. */
export type Cost = AmountCost | LabelCost;

export type PreferenceCost = Exclude<Cost, { shape: 'gap' | 'overlap' }>;

/** The form in which two values of an attribute are the same. */
export function keyOf({ type, schema }: Attribute, value: Value): string | number {
  return type.kind === 'number' ? type.read(value, schema)! : fold(type.read(value) ?? value);
}

const NO_LABELS = new Set<number>();

/** Gives every cost the same fields in the same order. V8 reads objects of many layouts several times more slowly. */
export function uniform<Shape extends Cost>(cost: Shape): Shape {
  const {
    shape,
    low = NaN,
    high = NaN,
    open = false,
    spread = NaN,
    target = NaN,
    start = NaN,
    least = NaN,
    keys = [],
    named = NO_LABELS,
    wanted = true,
    needed = 1,
  } = cost as Record<string, unknown>;
  return { shape, low, high, open, spread, target, start, least, keys, named, wanted, needed } as unknown as Shape;
}

export function costOf(attribute: Attribute, preference: Preference): PreferenceCost {
  return uniform(shapeOf(attribute, preference));
}

function shapeOf(attribute: Attribute, preference: Preference): PreferenceCost {
  const { op } = preference;
  const keys =
    op === 'openAt'
      ? openLabels(attribute as LabelAttribute, preference.value)
      : [...new Set(valuesOf(preference).map((value) => keyOf(attribute, value)))];
  if (op === 'openAt' || namesValues(op)) {
    const named = new Set(attribute.kind === 'number' ? (keys as number[]) : labelsOf(attribute, keys as string[]));
    return {
      shape: 'named',
      keys,
      named,
      wanted: op !== 'isNot' && op !== 'lacks',
      needed: attribute.kind === 'set' ? keys.length : 1,
    };
  }
  const { low, spread, step, min, max } = (attribute as NumberAttribute).scale;
  const target = keys[0] as number;
  if (op === 'lowest') return { shape: 'slope', start: low, spread, least: slope((min - low) / spread) };
  if (op === 'highest')
    return { shape: 'slope', start: low + spread, spread: -spread, least: slope((max - (low + spread)) / -spread) };
  if (op === 'around') {
    return { shape: 'near', target, spread, low: denoise(target - step), high: denoise(target + step), open: false };
  }
  const open = op === 'below' || op === 'above';
  const isUpper = op === 'below' || op === 'atMost';
  return { shape: 'bound', spread, open, low: isUpper ? -Infinity : target, high: isUpper ? target : Infinity };
}

export function contains({ low, high, open }: Interval, amount: number): boolean {
  return open ? amount > low && amount < high : amount >= low && amount <= high;
}

/** From a distance in spreads to a cost below 1: a straight line across the spread, which then flattens smoothly. */
export function ramp(distance: number): number {
  return distance <= 1 ? LINEAR_SHARE * distance : 1 - (1 - LINEAR_SHARE) / (1 + 4 * (distance - 1));
}

/** Like `ramp` from 0 to 1, but it flattens on both sides, so that an outlier at the good end gains little. */
export function slope(place: number): number {
  const tail = (beyond: number) => (1 - LINEAR_SHARE) / 2 / (1 + 8 * beyond);
  return place < 0 ? tail(-place) : place > 1 ? 1 - tail(place - 1) : tail(0) + LINEAR_SHARE * place;
}

/** What a known value costs, from 0 to 1. */
export function costAtCode(attribute: Attribute, cost: Cost, code: number): number {
  if (attribute.kind === 'number') return costOfAmount(cost as AmountCost, attribute.amounts[code]!);
  const { named } = cost as LabelCost;
  const { starts, members } = attribute.holds;
  const start = starts[code]!;
  const end = starts[code + 1]!;
  let held = 0;
  for (let at = start; at < end; at++) if (named.has(members[at]!)) held++;
  return cost.shape === 'named' ? costOfHolding(cost, held) : 1 - held / (end - start + named.size - held) || 0;
}

function costOfAmount(cost: AmountCost, amount: number): number {
  switch (cost.shape) {
    case 'bound':
      return contains(cost, amount)
        ? 0
        : JUMP + (1 - JUMP) * ramp(Math.max(cost.low - amount, amount - cost.high) / cost.spread);
    case 'near':
      return ramp(Math.abs(amount - cost.target) / cost.spread);
    case 'slope':
      return slope((amount - cost.start) / cost.spread) - cost.least;
    case 'gap':
      return Math.abs(amount - cost.target) / cost.spread;
    case 'named':
      return costOfHolding(cost, Number(cost.named.has(amount)));
  }
}

function costOfHolding({ wanted, needed }: Named, held: number): number {
  return (wanted ? needed - held : held) / needed;
}

/** By code. An unknown value costs as the worst known one, and never less than a miss. */
export function tabulate(attribute: Attribute, cost: Cost): Float64Array {
  const costs = scratch(Float64Array, attribute.counts.length);
  let worst = cost.shape === 'named' ? 1 / cost.needed : JUMP;
  if (attribute.kind === 'number' && cost.shape !== 'named') {
    const { amounts, scale } = attribute;
    const [from, to] = cost.shape === 'bound' ? codesWithin(amounts, cost) : [1, 1];
    for (let code = 1; code < from; code++) costs[code] = costOfAmount(cost as AmountCost, amounts[code]!);
    for (let code = to; code < costs.length; code++) costs[code] = costOfAmount(cost as AmountCost, amounts[code]!);
    for (const end of [scale.min, scale.max]) worst = Math.max(worst, costOfAmount(cost as AmountCost, end));
  } else {
    for (let code = 1; code < costs.length; code++)
      worst = Math.max(worst, (costs[code] = costAtCode(attribute, cost, code)));
  }
  costs[UNKNOWN] = worst + UNKNOWN_MARGIN;
  return costs;
}

/** By code: 1 where the preference is met. `costs` saves time, where they are at hand. */
export function tabulateMet(attribute: Attribute, cost: PreferenceCost, costs?: Float64Array): Uint8Array {
  const met = scratch(Uint8Array, attribute.counts.length);
  if (cost.shape === 'named') {
    for (let code = 1; code < met.length; code++)
      met[code] = Number((costs ? costs[code] : costAtCode(attribute, cost, code)) === 0);
    return met;
  }
  if (cost.shape === 'slope') return met.fill(1, 1);
  return met.fill(1, ...codesWithin((attribute as NumberAttribute).amounts, cost));
}

/** The first code whose amount lies in an interval, and the one after the last. */
function codesWithin(amounts: Float64Array, { low, high, open }: Interval): [number, number] {
  const [first, last] = [low, high].map((end) => Math.max(1, firstAtLeast(amounts, end))) as [number, number];
  return [first + Number(open && amounts[first] === low), last + Number(!open && amounts[last] === high)];
}

/** The labels that folded values name. A value that no item has names none. */
export function labelsOf({ labelIndex }: LabelAttribute, keys: readonly string[]): number[] {
  return keys.flatMap((key) => labelIndex.get(key) ?? []);
}

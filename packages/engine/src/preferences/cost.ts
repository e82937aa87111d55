import { type Attribute, type LabelAttribute, type NumberAttribute, UNKNOWN } from '../catalog/attribute.js';
import { fold } from '../catalog/fold.js';
import { denoise } from '../catalog/scale.js';
import type { Value } from '../catalog/schema.js';
import { openLabels } from '../context/opening.js';
import { namesValues, type Preference, valuesOf } from './preference.js';

/** What the smallest miss of a bound costs. */
export const JUMP = 0.25;
/** The share of the cost that is spent across the spread. The rest is left for outliers. */
const LINEAR_SHARE = 0.8;
/** Puts an unknown value after the worst known one, without outweighing any real difference. */
const UNKNOWN_MARGIN = 1e-9;

/** The amounts that meet a preference. An open end leaves its own amount out. */
export interface Interval {
  low: number;
  high: number;
  open: boolean;
}

/** A preference's cost as plain data, from which a table or a query can be written. */
export type Cost =
  | ({ shape: 'bound'; spread: number } & Interval)
  | ({ shape: 'near'; target: number; spread: number } & Interval)
  | { shape: 'slope'; start: number; spread: number }
  | { shape: 'named'; keys: (string | number)[]; wanted: boolean; each: boolean };

/** The form in which two values of an attribute are the same. */
export function keyOf({ type, schema }: Attribute, value: Value): string | number {
  return type.kind === 'number' ? type.read(value, schema)! : fold(type.read(value) ?? value);
}

export function costOf(attribute: Attribute, preference: Preference): Cost {
  const { op } = preference;
  if (op === 'openAt')
    return {
      shape: 'named',
      keys: openLabels(attribute as LabelAttribute, preference.value),
      wanted: true,
      each: false,
    };
  const keys = [...new Set(valuesOf(preference).map((value) => keyOf(attribute, value)))];
  if (namesValues(op)) {
    return { shape: 'named', keys, wanted: op === 'is' || op === 'has', each: attribute.kind === 'set' };
  }
  const { low, spread, step } = (attribute as NumberAttribute).scale;
  const target = keys[0] as number;
  if (op === 'lowest') return { shape: 'slope', start: low, spread };
  if (op === 'highest') return { shape: 'slope', start: low + spread, spread: -spread };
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

/** A preference worked out for each code of its column. */
export interface CostTable {
  costs: Float64Array;
  met: Uint8Array;
}

export function tabulate(attribute: Attribute, cost: Cost): CostTable {
  const size = attribute.counts.length;
  const table = { costs: new Float64Array(size), met: new Uint8Array(size) };
  if (cost.shape === 'named') tabulateNamed(attribute, cost, table);
  else tabulateAmounts((attribute as NumberAttribute).amounts, cost, table);

  let worst = cost.shape === 'named' ? 1 / (cost.each ? cost.keys.length : 1) : JUMP; // Never less than a miss.
  for (let code = 1; code < size; code++) worst = Math.max(worst, table.costs[code]!);
  table.costs[UNKNOWN] = worst + UNKNOWN_MARGIN;
  return table;
}

function tabulateAmounts(amounts: Float64Array, cost: Exclude<Cost, { shape: 'named' }>, { costs, met }: CostTable) {
  const { spread } = cost;
  if (cost.shape === 'slope') {
    const best = slope((amounts.at(spread > 0 ? 1 : -1)! - cost.start) / spread);
    for (let code = 1; code < amounts.length; code++) {
      costs[code] = slope((amounts[code]! - cost.start) / spread) - best;
    }
    met.fill(1, 1);
    return;
  }
  for (let code = 1; code < amounts.length; code++) {
    const amount = amounts[code]!;
    if (contains(cost, amount)) met[code] = 1;
    if (cost.shape === 'near') costs[code] = ramp(Math.abs(amount - cost.target) / spread);
    else if (!met[code])
      costs[code] = JUMP + (1 - JUMP) * ramp(Math.max(cost.low - amount, amount - cost.high) / spread);
  }
}

function tabulateNamed(attribute: Attribute, { keys, wanted, each }: Cost & { shape: 'named' }, table: CostTable) {
  const named = new Set(attribute.kind === 'number' ? keys : labelsOf(attribute, keys as string[]));
  for (let code = 1; code < table.costs.length; code++) {
    let held = 0;
    if (attribute.kind === 'number') held = Number(named.has(attribute.amounts[code]!));
    else for (const label of attribute.holds[code]!) if (named.has(label)) held++;
    const needed = each ? keys.length : 1;
    table.costs[code] = (wanted ? needed - held : held) / needed;
    table.met[code] = Number(table.costs[code] === 0);
  }
}

/** The labels that folded values name. A value that no item has names none. */
export function labelsOf({ labelIndex }: LabelAttribute, keys: readonly string[]): number[] {
  return keys.flatMap((key) => labelIndex.get(key) ?? []);
}

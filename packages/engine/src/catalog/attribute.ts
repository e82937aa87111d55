import type { Point, Points } from '../context/points.js';
import type { Lists } from './lists.js';
import type { Scale } from './scale.js';
import type { ResolvedAttribute, Value } from './schema.js';
import type { LabelType, NumberType } from './types/type.js';

/** Two bytes a row wherever that is enough, so that more of a column stays in the processor's cache. */
export type Codes = Uint16Array | Uint32Array;

/** The code of a value that is not stated, in every column. */
export const UNKNOWN = 0;

/**
 * Every column holds one small code a row. Whatever depends on the value alone, such as a preference's cost,
 * is worked out once for each code, so that one loop over the rows serves every type and every operator.
 */
interface Column {
  name: string;
  schema: ResolvedAttribute;
  codes: Codes;
  /** How many rows have each code. */
  counts: Uint32Array;
}

export interface NumberAttribute extends Column {
  kind: 'number';
  type: NumberType;
  /** The amount behind each code, ascending. `NaN` for unknown. */
  amounts: Float64Array;
  scale: Scale;
  /** Of a location. Its amounts are all unknown until a context gives a position. */
  points?: Points;
  /** What a location's amounts are measured from, in units of so many metres, and to what part of one. */
  origin?: Point & { metres: number; grain: number };
  /** Given where the rows at hand are too few to work it out from. */
  leaning?: 'lower' | 'higher';
}

/** A category or a set. A category's code holds exactly one label. */
export interface LabelAttribute extends Column {
  kind: 'category' | 'set';
  type: LabelType;
  /** Each label as it was first spelt. */
  labels: Value[];
  /** From a folded spelling to its place in `labels`. */
  labelIndex: Map<string, number>;
  /** The labels that each code holds, ascending. */
  holds: Lists;
  /** How many rows hold each label. */
  labelCounts: Uint32Array;
  /** Of opening hours. A context gives `now`, as a minute of the week. */
  clock?: { timeZone?: string; now?: number };
}

export type Attribute = NumberAttribute | LabelAttribute;

/** A row's value as the catalog would write it, or `null` where it is not stated. */
export function valueOf(attribute: Attribute, row: number): Value | Value[] | null {
  const code = attribute.codes[row]!;
  if (code === UNKNOWN) return null;
  if (attribute.kind === 'number') return writeAmount(attribute, attribute.amounts[code]!);
  const labels = attribute.holds.at(code).map((label) => attribute.labels[label]!);
  return attribute.kind === 'set' ? labels : labels[0]!;
}

export function amountOf(attribute: NumberAttribute, row: number): number {
  return attribute.amounts[attribute.codes[row]!]!;
}

export function writeAmount({ type, schema }: NumberAttribute, amount: number): Value {
  return type.write(amount, schema);
}

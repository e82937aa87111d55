import { type Attribute, UNKNOWN } from '../catalog/attribute.js';
import { Catalog, type ItemRef } from '../catalog/catalog.js';
import { withRows } from '../catalog/columns.js';
import { fold } from '../catalog/fold.js';
import { Ids } from '../catalog/ids.js';
import { Lists } from '../catalog/lists.js';
import { type Family, Rows } from '../catalog/rows.js';
import type { ResolvedAttribute } from '../catalog/schema.js';
import { attributeTypes } from '../catalog/types/index.js';
import type { LabelType, NumberType } from '../catalog/types/type.js';
import type { Points } from '../context/points.js';
import type { Digest, LabelDigest, NumberDigest } from './digest.js';

/** An amount, a list of labels by their places in the digest, a latitude and longitude, or `null` for unknown. */
export type StoredValue = number | number[] | null;

/** One row, with all that a search needs of it. */
export interface StoredRow extends ItemRef {
  /** Its place among all rows, and its item's among all items. */
  row: number;
  itemPlace: number;
  item: object;
  variant?: object;
  soldOut: boolean;
  /** In the order of the schema's attributes. */
  values: StoredValue[];
}

/** Some rows of a large catalog. Its scales and labels are those of the whole, so each row costs what it would there. */
export class Excerpt extends Catalog {
  /** By row. */
  readonly stored: StoredRow[];

  constructor(digest: Digest, given: Iterable<StoredRow>) {
    const stored = [...given].sort((a, b) => a.row - b.row);
    const families = new Map<string, Family>();
    for (const { id, item, variant } of stored) {
      if (!families.has(id)) families.set(id, [item, []]);
      if (variant) families.get(id)![1].push(variant);
    }
    const { schema } = digest;
    const attributes = Object.entries(schema.attributes).map(([name, own], at): Attribute => {
      const [column, values] = [digest.columns[at]!, stored.map((row) => row.values[at] ?? null)];
      if ('scale' in column) return { name, schema: own, ...numbersOf(own, column, values) };
      return {
        name,
        schema: own,
        ...labelsOf(own, column, values),
        ...(own.type === 'hours' && { clock: { timeZone: schema.timeZone } }),
      };
    });
    super({
      rows: new Rows([], schema, [...families.values()]),
      schema,
      attributes,
      soldOut: digest.hasSoldOut ? Uint8Array.from(stored, ({ soldOut }) => Number(soldOut)) : undefined,
      ids: Ids.of([...families.keys()]),
      warnings: [],
    });
    this.stored = stored;
  }

  override refOf(row: number): ItemRef {
    const { id, variantIndex } = this.stored[row]!;
    return variantIndex === undefined ? { id } : { id, variantIndex };
  }

  override findRow({ id, variantIndex }: ItemRef): number | undefined {
    for (let row = super.findRow({ id }) ?? Infinity; this.stored[row]?.id === id; row++) {
      if (variantIndex === undefined || variantIndex === (this.stored[row]!.variantIndex ?? 0)) return row;
    }
    return undefined;
  }
}

function numbersOf(
  { type }: ResolvedAttribute,
  { amounts, counts, scale, leaning, points }: NumberDigest,
  values: StoredValue[],
) {
  const whole = { amounts: Float64Array.from(amounts, (amount) => amount ?? NaN), counts: Uint32Array.from(counts) };
  const byRow = Float64Array.from(values, (value) => (typeof value === 'number' ? value : NaN));
  return {
    kind: 'number' as const,
    type: attributeTypes[type] as NumberType,
    ...withRows(whole, byRow),
    scale,
    ...(leaning !== undefined && { leaning: leaning ?? undefined }),
    ...(points && { points: { ...pointsOf(values), sample: pointsOf(points) } }),
  };
}

function pointsOf(values: StoredValue[]): Points {
  const part = (at: number) => Float64Array.from(values, (point) => (point as number[] | null)?.[at] ?? NaN);
  return { lats: part(0), lons: part(1) };
}

const indexes = new WeakMap<LabelDigest['labels'], Map<string, number>>();

function labelsOf(
  schema: ResolvedAttribute,
  { labels, labelCounts, unknown, stated, lists }: LabelDigest,
  values: StoredValue[],
) {
  const type = attributeTypes[schema.type] as LabelType;
  if (!indexes.has(labels)) indexes.set(labels, new Map(labels.map((label, place) => [fold(label), place])));
  const holds = [[], ...(type.kind === 'set' ? lists : labels.map((_, place) => [place]))];
  const codeOf = (held: number[]) => (type.kind === 'set' ? holds.push(held) - 1 : held[0]! + 1);
  const codes = Uint32Array.from(values, (held) => (held === null ? UNKNOWN : codeOf(held as number[])));
  // Only how many rows state a value is ever asked of these.
  const counts = new Uint32Array(holds.length);
  counts.set([unknown, stated].slice(0, holds.length));
  return {
    kind: type.kind,
    type,
    codes,
    counts,
    labels,
    labelIndex: indexes.get(labels)!,
    holds: new Lists(holds),
    labelCounts: Uint32Array.from(labelCounts),
  };
}

import { type Attribute, type LabelAttribute, type NumberAttribute, UNKNOWN } from '../catalog/attribute.js';
import type { Catalog } from '../catalog/catalog.js';
import { numberColumn } from '../catalog/columns.js';
import { fold } from '../catalog/fold.js';
import type { Scale } from '../catalog/scale.js';
import type { ResolvedSchema, Value } from '../catalog/schema.js';
import { type Direction, leaningOf } from '../suggesting/leaning.js';
import { Excerpt, type StoredRow, type StoredValue } from './excerpt.js';
import { published } from './published.js';

/** Scales are exact up to this many different amounts. Past it, neighbours are counted together. */
const MOST_AMOUNTS = 2 ** 21;
/** How many amounts, lists and rows stand for all in a digest. */
const KEPT = 2048;

export interface NumberDigest {
  /** By code, as in a column. */
  amounts: (number | null)[];
  counts: number[];
  scale: Scale;
  leaning?: Direction | null;
  /** Of a location. */
  points?: StoredValue[];
}

export interface LabelDigest {
  labels: Value[];
  labelCounts: number[];
  unknown: number;
  stated: number;
  /** Some of a set's lists, from which the cost of an unknown one follows. */
  lists: number[][];
}

/** What a search needs to know of a whole catalog, as plain JSON whose size does not grow with the rows. */
export interface Digest {
  schema: ResolvedSchema;
  size: number;
  rowCount: number;
  hasSoldOut: boolean;
  idsGoByPlace: boolean;
  columns: (NumberDigest | LabelDigest)[];
}

/** Takes a catalog in parts that all have one schema. */
export class Digester {
  size = 0;
  rowCount = 0;
  #schema: ResolvedSchema | undefined;
  #columns: (Amounts | Labels)[] = [];
  #hasSoldOut = false;
  #idsGoByPlace = false;
  #sample: StoredRow[] = [];
  #stride = 1;

  /** Yields the rows of the next part. */
  *add(part: Catalog): Generator<StoredRow> {
    if (!this.#schema)
      this.#columns = part.attributes.map(({ kind }) => (kind === 'number' ? new Amounts() : new Labels()));
    this.#schema ??= part.schema;
    this.#hasSoldOut ||= part.soldOut !== undefined;
    this.#idsGoByPlace ||= part.ids.goByPlace;
    const readers = part.attributes.map((attribute, at) => this.#columns[at]!.add(attribute as never));
    const shown = published(part);
    for (let row = 0; row < part.rowCount; row++) {
      const stored = {
        row: this.rowCount++,
        itemPlace: this.size + part.rows.itemOf[row]!,
        ...part.refOf(row),
        ...shown.recordsOf(row),
        soldOut: part.soldOut?.[row] === 1,
        values: readers.map((read) => read(row)),
      };
      if (stored.row % this.#stride === 0 && this.#sample.push(stored) > 2 * KEPT) {
        this.#stride *= 2;
        this.#sample = this.#sample.filter((kept) => kept.row % this.#stride === 0);
      }
      yield stored;
    }
    this.size += part.size;
  }

  finish(): Digest {
    const columns = this.#columns.map((column, at) => column.finish(this.#sample.map(({ values }) => values[at]!)));
    const digest = {
      schema: this.#schema!,
      size: this.size,
      rowCount: this.rowCount,
      hasSoldOut: this.#hasSoldOut,
      idsGoByPlace: this.#idsGoByPlace,
      columns,
    };
    const sample = new Excerpt(digest, this.#sample);
    sample.attributes.forEach((attribute: Attribute, at) => {
      if (attribute.kind === 'number') (columns[at] as NumberDigest).leaning = leaningOf(sample, attribute) ?? null;
    });
    return digest;
  }
}

type Counted = Pick<NumberAttribute, 'amounts' | 'counts'>;

class Amounts {
  #whole: (Counted & { scale: Scale }) | undefined;
  #isLocation = false;
  #lacksPoints = false;

  add({ amounts, counts, codes, points, type, schema }: NumberAttribute): (row: number) => StoredValue {
    const before = this.#whole ? thinned(this.#whole, MOST_AMOUNTS) : { amounts: [], counts: [] };
    this.#whole = numberColumn(joined(before.amounts, amounts), type, schema, joined(before.counts, counts));
    if (!points) return (row) => (codes[row] === UNKNOWN ? null : amounts[codes[row]!]!);
    this.#isLocation = true;
    this.#lacksPoints ||= points.lats.some(Number.isNaN);
    return (row) => (Number.isNaN(points.lats[row]) ? null : [points.lats[row]!, points.lons[row]!]);
  }

  finish(sample: StoredValue[]): NumberDigest {
    const { amounts, counts } = thinned(this.#whole!, KEPT);
    const points = this.#lacksPoints && !sample.includes(null) ? [...sample, null] : sample;
    return {
      amounts: [null, ...amounts.subarray(1)],
      counts: [...counts],
      scale: this.#whole!.scale,
      ...(this.#isLocation && { points }),
    };
  }
}

function joined(first: ArrayLike<number>, second: ArrayLike<number>): Float64Array {
  const both = new Float64Array(first.length + second.length);
  both.set(first);
  both.set(second, first.length);
  return both;
}

/** Unknown, the least and the greatest stay as they are. Of each run of the others, the last stands for all. */
function thinned({ amounts, counts }: Counted, most: number): Counted {
  const run = Math.ceil(amounts.length / most);
  const isKept = (code: number) => code < 2 || code % run === 0 || code >= amounts.length - 2;
  let sum = 0;
  const sums = counts.map((count, code) => {
    const total = sum + count;
    sum = isKept(code) ? 0 : total;
    return total;
  });
  return { amounts: amounts.filter((_, code) => isKept(code)), counts: sums.filter((_, code) => isKept(code)) };
}

class Labels {
  readonly #digest: LabelDigest = { labels: [], labelCounts: [], unknown: 0, stated: 0, lists: [] };
  readonly #places = new Map<string, number>();
  readonly #lists = new Map<string, number[]>();

  add({ kind, labels, labelCounts, holds, codes, counts }: LabelAttribute): (row: number) => StoredValue {
    const digest = this.#digest;
    const places = labels.map((label, at) => {
      if (!this.#places.has(fold(label))) this.#places.set(fold(label), digest.labels.push(label) - 1);
      const place = this.#places.get(fold(label))!;
      digest.labelCounts[place] = (digest.labelCounts[place] ?? 0) + labelCounts[at]!;
      return place;
    });
    const lists = Array.from(counts, (_, code) =>
      holds
        .at(code)
        .map((label) => places[label]!)
        .sort((a, b) => a - b),
    );
    for (const list of kind === 'set' ? lists.slice(1) : [])
      if (this.#lists.size < KEPT || list.length === 0) this.#lists.set(list.join(), list);
    digest.unknown += counts[UNKNOWN]!;
    digest.stated += codes.length - counts[UNKNOWN]!;
    return (row) => (codes[row] === UNKNOWN ? null : lists[codes[row]!]!);
  }

  finish(): LabelDigest {
    return { ...this.#digest, lists: [...this.#lists.values()] };
  }
}

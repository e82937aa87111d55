import { isRecord } from '../errors.js';
import { isBlank } from './fold.js';
import { isPlainKey, valueAt } from './paths.js';
import type { AttributeSchema, Schema } from './schema.js';
import { Tally, tallyAll } from './tally.js';

/** A catalog's rows: one for each variant, or for each item that has none. The rows of one item are neighbours. */
export class Rows {
  readonly items: object[] = [];
  /** By row. Empty where the catalog has no variants. */
  readonly variants: (object | undefined)[] = [];
  readonly itemOf: Uint32Array;
  /** By item, with one more entry at the end. */
  readonly firstRow: Uint32Array;
  readonly count: number;
  readonly #nesting: string | undefined;
  readonly #inherits: boolean;
  readonly #tallies = new Map<string, Tally>();

  /** `given` takes the place of the records, where they have been sorted into items already. */
  constructor(records: object[], { variants, group }: Schema, given?: Family[]) {
    this.#nesting = variants === undefined ? undefined : `${variants}.`;
    this.#inherits = group === undefined;
    const families =
      given ??
      (variants !== undefined ? nested(records, variants) : group !== undefined ? grouped(records, group) : undefined);
    this.items = families?.map(([item]) => item) ?? records;
    this.firstRow = new Uint32Array(this.items.length + 1);
    for (let item = 0; item < this.items.length; item++) {
      const own = families?.[item]![1];
      if (own) for (const variant of own.length > 0 ? own : [undefined]) this.variants.push(variant);
      this.firstRow[item + 1] = own ? this.variants.length : item + 1;
    }
    this.count = this.firstRow[this.items.length]!;
    this.itemOf = new Uint32Array(this.count);
    for (let item = 0, row = 0; row < this.count; row++) {
      if (row === this.firstRow[item + 1]) item++;
      this.itemOf[row] = item;
    }
  }

  /** A nested variant's own field wins over its item's. Its path may start with the list's, as in `offers.price`. */
  valueAt(row: number, path: string): unknown {
    const item = this.items[this.itemOf[row]!];
    const variant = this.variants[row];
    if (variant === undefined) return valueAt(item, path);
    const ownPath = this.#nesting && path.startsWith(this.#nesting) ? path.slice(this.#nesting.length) : path;
    const own = valueAt(variant, ownPath);
    return own === undefined && this.#inherits ? valueAt(item, path) : own;
  }

  valuesAt(path: string): unknown[] {
    const values = new Array<unknown>(this.count);
    if (this.#isPlainKey(path))
      for (let row = 0; row < this.count; row++) values[row] = (this.items[row] as Record<string, unknown>)[path];
    else for (let row = 0; row < this.count; row++) values[row] = this.valueAt(row, path);
    return values;
  }

  /** An attribute's values. They are kept until `forgetTallies`, as inference and reading ask for the same. */
  tallyOf(name: string, { path = name, unitPath }: AttributeSchema = {}): Tally {
    const key = JSON.stringify([path, unitPath]);
    if (!this.#tallies.has(key)) this.#tallies.set(key, Tally.of(this.rawsOf(name, { path, unitPath })));
    return this.#tallies.get(key)!;
  }

  /** Tallies some of the items' own keys ahead, in one pass. A pass for each would fetch every item from memory again. */
  tallyAhead(keys: readonly string[]): void {
    const plain = keys.filter((key) => this.#isPlainKey(key) && !this.#tallies.has(JSON.stringify([key, undefined])));
    const byKey = new Map(plain.map((key) => [key, new Tally(this.count)]));
    if (byKey.size > 0) tallyAll(this.items, byKey);
    for (const [key, tally] of byKey) this.#tallies.set(JSON.stringify([key, undefined]), tally.finish());
  }

  forgetTallies(): void {
    this.#tallies.clear();
  }

  #isPlainKey(path: string): boolean {
    return this.variants.length === 0 && isPlainKey(path);
  }

  /** By row, the value at the first path that has one. Shops write a sale price of 0 for "no sale". */
  firstValuesAt(paths: readonly string[]): unknown[] {
    const columns = paths.map((path) => this.valuesAt(path));
    if (columns.length === 1) return columns[0]!;
    const isSet = (value: unknown) =>
      !isBlank(value) && (typeof value === 'object' || !/^0([.,]0+)?$/.test(String(value)));
    return columns.at(-1)!.map((last, row) => {
      // A variant's own regular price wins over its item's sale price.
      const own = paths.map((path) => valueAt(this.variants[row], path)).find(isSet);
      return own ?? columns.find((column) => isSet(column[row]))?.[row] ?? last;
    });
  }

  /** By row: an attribute's value, with the unit that another field gives it. */
  rawsOf(name: string, { path = name, unitPath }: AttributeSchema): unknown[] {
    const raws = this.firstValuesAt([path].flat());
    const units = unitPath === undefined ? undefined : this.valuesAt(unitPath);
    return (
      units?.map((unit, row) =>
        isBlank(raws[row]) || typeof raws[row] === 'object' || typeof unit !== 'string'
          ? raws[row]
          : `${raws[row]} ${unit}`,
      ) ?? raws
    );
  }

  /** How many items the given rows, in ascending order, belong to. */
  countItems(rows: ArrayLike<number>): number {
    if (this.count === this.items.length) return rows.length;
    let count = 0;
    for (let at = 0; at < rows.length; at++) {
      if (at === 0 || this.itemOf[rows[at]!] !== this.itemOf[rows[at - 1]!]) count++;
    }
    return count;
  }
}

export type Family = [item: object, variants: object[]];

function nested(records: object[], path: string): Family[] {
  return records.map((item) => {
    const list = valueAt(item, path);
    return [item, Array.isArray(list) ? list.filter(isRecord) : []];
  });
}

function grouped(records: object[], path: string): Family[] {
  const families = new Map<unknown, Family>();
  for (const record of records) {
    const name = valueAt(record, path);
    const key = isBlank(name) || typeof name === 'object' ? Symbol() : String(name);
    if (!families.has(key)) families.set(key, [record, []]);
    families.get(key)![1].push(record);
  }
  return [...families.values()];
}

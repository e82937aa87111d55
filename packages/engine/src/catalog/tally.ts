import { countsOf } from './encode.js';
import { isBlank } from './fold.js';
import { numberAmounts, SetNumbering } from './numbering.js';

/**
 * What one field holds, over all rows, with each different value once. Inference and reading both work on these, so
 * a catalog's rows are walked once for each field.
 */
export class Tally {
  /** By row: the place of its value in `raws`. */
  readonly codes: Uint32Array;
  /** As they were first written. The first stands for all that are not stated. Lists with the same members are one. */
  readonly raws: unknown[] = [undefined];
  /** The different members of the lists. */
  readonly members: unknown[] = [];
  /** The places in `raws` that hold a list. */
  readonly lists: number[] = [];
  #counts: Uint32Array | undefined;
  /** By row, until `finish`. */
  #amounts: Float64Array | undefined;
  readonly #others = new Map<unknown, number>();
  readonly #memberPlaces = new Map<unknown, number>();
  readonly #sets = new SetNumbering();
  readonly #setCodes = [0];

  constructor(rowCount: number) {
    this.codes = new Uint32Array(rowCount);
  }

  static of(values: readonly unknown[]): Tally {
    const tally = new Tally(values.length);
    for (let row = 0; row < values.length; row++) tally.add(row, values[row]);
    return tally.finish();
  }

  /** Kept short, so that it is inlined and no number has to be boxed. */
  add(row: number, raw: unknown): void {
    if (typeof raw === 'number' && this.#amounts && raw === raw) this.#amounts[row] = raw + 0;
    else this.#addOther(row, raw);
  }

  finish(): this {
    if (this.#amounts)
      for (const amount of numberAmounts(this.#amounts, this.codes, this.raws.length)) this.raws.push(amount);
    this.#amounts = undefined;
    return this;
  }

  #addOther(row: number, raw: unknown): void {
    if (typeof raw === 'number' && !Number.isNaN(raw)) {
      this.#amounts = new Float64Array(this.codes.length).fill(NaN);
      this.add(row, raw);
    } else if (typeof raw !== 'object') {
      let code = this.#others.get(raw);
      if (code === undefined) this.#others.set(raw, (code = isBlank(raw) ? 0 : this.raws.push(raw) - 1));
      this.codes[row] = code;
    } else if (raw !== null) this.codes[row] = Array.isArray(raw) ? this.#codeOfList(raw) : this.raws.push(raw) - 1;
  }

  #codeOfList(list: unknown[]): number {
    const sets = this.#sets;
    sets.clear();
    for (let at = 0; at < list.length; at++) sets.add(this.placeOf(list[at]));
    const [set, codes] = [sets.number(), this.#setCodes];
    while (codes.length <= set) codes.push(0);
    if (codes[set] === 0) this.lists.push((codes[set] = this.raws.push(list) - 1));
    return codes[set]!;
  }

  /** A member's place in `members`. */
  placeOf(member: unknown): number {
    let place = this.#memberPlaces.get(member);
    if (place === undefined) this.#memberPlaces.set(member, (place = this.members.push(member) - 1));
    return place;
  }

  /** By place in `raws`: how many rows hold it. */
  get counts(): Uint32Array {
    return (this.#counts ??= countsOf(this.codes, this.raws.length));
  }

  /** How many rows state a value. */
  get stated(): number {
    return this.codes.length - this.counts[0]!;
  }

  /** Calls `take` with each stated value, and how many rows hold it. */
  forEach(take: (raw: unknown, count: number) => void): void {
    for (let code = 1; code < this.raws.length; code++) take(this.raws[code], this.counts[code]!);
  }

  /** Whether more than `share` of the stated values pass. It stops as soon as that is settled. */
  mostly(test: (raw: unknown) => boolean, share = 0.5): boolean {
    const needed = share * this.stated;
    let [passed, left] = [0, this.stated];
    for (let code = 1; passed <= needed && passed + left > needed; code++) {
      left -= this.counts[code]!;
      if (test(this.raws[code])) passed += this.counts[code]!;
    }
    return passed > needed;
  }

  get texts(): string[] {
    return this.raws.filter((raw) => typeof raw === 'string');
  }
}

/** Adds each item's values to the tally of their key, where there is one. */
export function tallyAll(items: readonly object[], byKey: ReadonlyMap<string, Tally>): void {
  const [previous, tallies]: [string[], (Tally | undefined)[]] = [[], []];
  for (let row = 0; row < items.length; row++)
    tallyItem(items[row] as Record<string, unknown>, row, byKey, previous, tallies);
}

/** Most items have the keys of the one before, in the same order. */
function tallyItem(
  item: Record<string, unknown>,
  row: number,
  byKey: ReadonlyMap<string, Tally>,
  previous: string[],
  tallies: (Tally | undefined)[],
): void {
  let place = 0;
  for (const key in item) {
    const raw = item[key];
    if (previous[place] !== key) tallies[place] = byKey.get((previous[place] = key));
    tallies[place++]?.add(row, raw);
  }
}

/** The first of the entries that occur most often. */
export function commonest<Entry>(entries: Iterable<Entry>): Entry | undefined {
  const counts = new Map<Entry, number>();
  for (const entry of entries) counts.set(entry, (counts.get(entry) ?? 0) + 1);
  return [...counts].reduce<[Entry | undefined, number]>(
    (best, next) => (next[1] > best[1] ? next : best),
    [undefined, 0],
  )[0];
}

import { countsOf } from './encode.js';
import { isBlank } from './fold.js';
import { Numbering, SetNumbering } from './numbering.js';

/**
 * What one field holds, over all rows, with each different value once. Inference and reading both work on these, so
 * a catalog's rows are walked once for each field.
 */
export class Tally {
  /** By row: the place of its value in `raws`. */
  readonly codes: Uint32Array;
  /** As they were first written. The first stands for all that are not stated. Lists with the same members are one. */
  readonly raws: unknown[] = [undefined];
  readonly counts: Uint32Array;
  /** How many rows state a value. */
  readonly stated: number;
  /** The different members of the lists. */
  readonly members: unknown[] = [];
  /** By place in `raws`: a list's places in `members`. */
  readonly lists = new Map<number, number[]>();

  /** Of the values themselves, or with `key`, of that field of each. */
  constructor(source: readonly unknown[], key?: string) {
    const codes = (this.codes = new Uint32Array(source.length));
    const { raws } = this;
    const [numbers, numberCodes] = [new Numbering(), [0]];
    const others = new Map<unknown, number>();
    const listCode = this.#listCoder();
    for (let row = 0; row < codes.length; row++) {
      const raw = key === undefined ? source[row] : (source[row] as Record<string, unknown>)[key];
      if (typeof raw === 'number' && raw === raw) {
        const number = numbers.of(raw + 0);
        if (number === numberCodes.length) numberCodes.push(raws.push(raw) - 1);
        codes[row] = numberCodes[number]!;
      } else if (typeof raw !== 'object') {
        let code = others.get(raw);
        if (code === undefined) others.set(raw, (code = isBlank(raw) ? 0 : raws.push(raw) - 1));
        codes[row] = code;
      } else if (raw !== null) codes[row] = Array.isArray(raw) ? listCode(raw) : raws.push(raw) - 1;
    }
    this.counts = countsOf(codes, raws.length);
    this.stated = codes.length - this.counts[0]!;
  }

  #listCoder(): (list: unknown[]) => number {
    const places = new Map<unknown, number>();
    const sets = new SetNumbering();
    const codes: number[] = [];
    return (list) => {
      sets.size = 0;
      for (let at = 0; at < list.length; at++) {
        let place = places.get(list[at]);
        if (place === undefined) places.set(list[at], (place = this.members.push(list[at]) - 1));
        sets.add(place);
      }
      const set = sets.number();
      while (codes.length <= set) codes.push(0);
      if (codes[set] === 0) this.lists.set((codes[set] = this.raws.push(list) - 1), sets.members.slice(0, sets.size));
      return codes[set]!;
    };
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

/** The first of the entries that occur most often. */
export function commonest<Entry>(entries: Iterable<Entry>): Entry | undefined {
  const counts = new Map<Entry, number>();
  for (const entry of entries) counts.set(entry, (counts.get(entry) ?? 0) + 1);
  return [...counts].reduce<[Entry | undefined, number]>(
    (best, next) => (next[1] > best[1] ? next : best),
    [undefined, 0],
  )[0];
}

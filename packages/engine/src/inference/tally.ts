import { isBlank } from '../catalog/fold.js';

/** What one field holds, over all rows. */
export class Tally {
  /** How many rows state a value. */
  readonly stated: number;
  /** How many rows hold each text, or yes or no. */
  readonly words = new Map<string | boolean, number>();
  readonly numbers: number[] = [];
  readonly lists: unknown[][] = [];
  readonly objects: object[] = [];

  constructor(readonly raws: readonly unknown[]) {
    const { words } = this;
    for (const raw of raws) {
      if (typeof raw === 'number') this.numbers.push(raw);
      else if (typeof raw === 'string' || typeof raw === 'boolean') words.set(raw, (words.get(raw) ?? 0) + 1);
      else if (Array.isArray(raw)) this.lists.push(raw);
      else if (raw && typeof raw === 'object') this.objects.push(raw);
    }
    let stated = this.numbers.length + this.lists.length + this.objects.length;
    for (const [word, count] of words) {
      if (isBlank(word)) words.delete(word);
      else stated += count;
    }
    this.stated = stated;
  }

  /** Whether more than `share` of the stated values pass. It stops as soon as that is settled. */
  mostly(test: (raw: unknown) => boolean, share = 0.5): boolean {
    const needed = share * this.stated;
    let [passed, left] = [0, this.stated];
    const isSettled = (raw: unknown, count = 1) => {
      left -= count;
      if (test(raw)) passed += count;
      return passed > needed || passed + left <= needed;
    };
    for (const [word, count] of this.words) if (isSettled(word, count)) return passed > needed;
    for (const raws of [this.numbers, this.lists, this.objects])
      for (const raw of raws) if (isSettled(raw)) return passed > needed;
    return false;
  }

  get texts(): string[] {
    return [...this.words.keys()].filter((word) => typeof word === 'string');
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

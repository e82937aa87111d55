import { costSame, dominates, type Term } from '../ranking/terms.js';
import { scratch } from '../scratch.js';
import type { Round } from './strategy.js';

/** Who dominates whom among a few hundred contenders, which are named by their place in the list of rows. */
export class Rivalry {
  /** By contender: those that cost the same on every wish are one group. Groups are numbered by total cost. */
  readonly #groupOf: Uint32Array;
  /** By group: its first row. */
  readonly #firsts: number[] = [];
  readonly #wishes: readonly Term[];
  /** By group: a bit for each group that it dominates. Few are ever asked for. */
  readonly #beaten: Int32Array[] = [];
  readonly #words: number;

  constructor({ wishes, costs }: Round, rows: readonly number[]) {
    this.#wishes = wishes;
    this.#groupOf = scratch(Uint32Array, rows.length, false);
    const firsts = this.#firsts;
    for (const contender of [...rows.keys()].sort((a, b) => costs[rows[a]!]! - costs[rows[b]!]!)) {
      if (firsts.length === 0 || !costSame(wishes, firsts.at(-1)!, rows[contender]!)) firsts.push(rows[contender]!);
      this.#groupOf[contender] = firsts.length - 1;
    }
    this.#words = (firsts.length + 31) >>> 5;
  }

  /** By place in a walk of contenders: the place of that one's first dominator, or the walk's length. */
  firstDominators(walk: Uint32Array): Uint32Array {
    const groupOf = this.#groupOf;
    /** The groups that those walked so far dominate. */
    const shadow = scratch(Int32Array, this.#words);
    const byGroup = scratch(Uint32Array, this.#firsts.length, false).fill(walk.length);
    for (let at = 0, last = -1; at < walk.length; at++) {
      const group = groupOf[walk[at]!]!;
      // What a dominated group dominates, its dominator does too.
      if (group === last || byGroup[group]! < at) continue;
      const beaten = this.#beatenBy((last = group));
      for (let word = group >>> 5; word < shadow.length; word++) {
        for (let bits = beaten[word]! & ~shadow[word]!; bits !== 0; bits &= bits - 1)
          byGroup[32 * word + 31 - Math.clz32(bits & -bits)] = at;
        shadow[word]! |= beaten[word]!;
      }
    }
    return walk.map((contender) => byGroup[groupOf[contender]!]!);
  }

  /** Those that none of the others dominates. */
  undominated(contenders: number[]): number[] {
    const groupOf = this.#groupOf;
    const front: number[] = [];
    return contenders
      .sort((a, b) => groupOf[a]! - groupOf[b]!)
      .filter((contender) => {
        const group = groupOf[contender]!;
        return group === front.at(-1) || (!front.some((other) => this.#dominates(other, group)) && front.push(group));
      });
  }

  #beatenBy(group: number): Int32Array {
    if (this.#beaten[group]) return this.#beaten[group];
    const bits = scratch(Int32Array, this.#words);
    for (let other = group + 1; other < this.#firsts.length; other++)
      if (this.#dominates(group, other)) bits[other >>> 5]! |= 1 << other;
    return (this.#beaten[group] = bits);
  }

  #dominates(a: number, b: number): boolean {
    return dominates(this.#wishes, this.#firsts[a]!, this.#firsts[b]!);
  }
}

import { scratch, withScratch } from '../scratch.js';

/**
 * Numbers the different amounts as they are first seen, from `first` on, and writes each one's number into `codes`.
 * `NaN` is skipped, and there must be no -0. The hash table is on the bits of each double: a `Map` would box them all.
 */
export function numberAmounts(given: Float64Array, codes: Uint32Array, first: number): Float64Array {
  const shift = Math.clz32(2 * given.length + 1);
  const words = new Int32Array(given.buffer, given.byteOffset, 2 * given.length);
  return withScratch(() => {
    const [slots, found] = [scratch(Int32Array, 2 ** (32 - shift)), scratch(Float64Array, given.length + 1, false)];
    let count = 0;
    for (let at = 0; at < given.length; at++) {
      const amount = given[at]!;
      if (Number.isNaN(amount)) continue;
      const mixed = Math.imul(words[2 * at]!, 0x85ebca6b) ^ words[2 * at + 1]!;
      let slot = Math.imul(mixed ^ (mixed >>> 15), 0x9e3779b1) >>> shift;
      let number = slots[slot]!;
      while (number !== 0 && found[number] !== amount) number = slots[(slot = (slot + 1) & (slots.length - 1))]!;
      if (number === 0) found[(number = slots[slot] = ++count)] = amount;
      codes[at] = first - 1 + number;
    }
    return found.slice(1, count + 1);
  });
}

/** Numbers sets of whole numbers below 2²⁶, from 1. Not every number stands for a set that was seen. */
export class SetNumbering {
  /** The set being built: its members below 30 as bits, and the others. */
  #bits = 0;
  #large: number[] = [];
  readonly #steps = new Map<number, number>();

  clear(): void {
    this.#bits = 0;
    if (this.#large.length > 0) this.#large = [];
  }

  add(member: number): void {
    if (member < 30) this.#bits |= 1 << member;
    else this.#large.push(member);
  }

  /** A set with large members is numbered as the largest added to the set of the others. */
  number(): number {
    const large = this.#large;
    if (large.length > 1) large.sort((a, b) => a - b);
    let set = this.#step(-1 - this.#bits);
    for (let at = 0; at < large.length; at++)
      if (at === 0 || large[at] !== large[at - 1]) set = this.#step(set * 2 ** 26 + large[at]!);
    return set;
  }

  #step(key: number): number {
    return this.#steps.get(key) ?? this.#steps.set(key, this.#steps.size + 1).size;
  }

  /** Ascending, once `number` has been called. */
  members(): number[] {
    const members: number[] = [];
    for (let bits = this.#bits; bits !== 0; bits &= bits - 1) members.push(31 - Math.clz32(bits & -bits));
    for (const member of this.#large) if (member !== members.at(-1)) members.push(member);
    return members;
  }
}

import { type LabelAttribute, type NumberAttribute, UNKNOWN } from '../catalog/attribute.js';
import { scratch } from '../scratch.js';
import type { Belief } from './beliefs.js';
import { binCount } from './hidden.js';

/**
 * Belief in a number's thresholds, summed up to each code, so that the belief between two values is one subtraction.
 * Both tables have one more entry, past the greatest value.
 */
export interface Summed {
  attribute: NumberAttribute;
  atMost: Float64Array;
  atLeast: Float64Array;
}

export interface Labelled {
  attribute: LabelAttribute;
  chances: Float64Array;
}

/** Beliefs, laid out for comparing rows. */
export interface Stakes {
  numbers: Summed[];
  labelled: Labelled[];
}

export function stakesOf(beliefs: readonly Belief[]): Stakes {
  const stakes: Stakes = { numbers: [], labelled: [] };
  for (const { attribute, chances } of beliefs) {
    if (attribute.kind !== 'number') stakes.labelled.push({ attribute, chances });
    else {
      const { amounts, scale } = attribute;
      const atMost = summed(amounts, scale.edges, chances, 1);
      const atLeast = summed(amounts, scale.edges, chances.subarray(binCount(attribute)), 1);
      atMost[UNKNOWN] = atMost.at(-1)!; // So that an unknown value meets no threshold in either direction.
      stakes.numbers.push({ attribute, atMost, atLeast });
    }
  }
  return stakes;
}

/** The belief below each of some ascending amounts, and then all of it. It is even within a bin, so this is the exact integral. */
export function summed(amounts: Float64Array, edges: readonly number[], chances: Float64Array, from = 0): Float64Array {
  const sums = scratch(Float64Array, amounts.length + 1);
  let [code, before] = [from, 0];
  for (let bin = 0; bin < edges.length - 1; bin++) {
    const [start, end] = [edges[bin]!, edges[bin + 1]!];
    const density = chances[bin]! / (end - start);
    for (; amounts[code]! < end; code++) sums[code] = before + density * Math.max(0, amounts[code]! - start);
    before += chances[bin]!;
  }
  return sums.fill(before, code);
}

/** All that some rival rows hold between them: their least and greatest value of each number, and their labels. */
export class Envelope {
  /** Codes, by place in the stakes. */
  readonly least: Uint32Array;
  readonly greatest: Uint32Array;
  /** A label is held if it bears the current stamp, so that clearing costs nothing. */
  readonly #stamps: Uint32Array[];
  #stamp = 0;

  constructor(
    readonly stakes: Stakes,
    rivals: Iterable<number> = [],
  ) {
    this.least = new Uint32Array(stakes.numbers.length);
    this.greatest = new Uint32Array(stakes.numbers.length);
    this.#stamps = stakes.labelled.map(({ chances }) => new Uint32Array(chances.length));
    this.clear();
    for (const rival of rivals) this.add(rival);
  }

  clear(): void {
    const { numbers } = this.stakes;
    for (let at = 0; at < numbers.length; at++) {
      this.least[at] = numbers[at]!.atMost.length - 1;
      this.greatest[at] = UNKNOWN;
    }
    this.#stamp++;
  }

  add(rival: number): void {
    const { least, greatest, stakes } = this;
    for (let at = 0; at < least.length; at++) {
      const code = stakes.numbers[at]!.attribute.codes[rival]!;
      if (code !== UNKNOWN && code < least[at]!) least[at] = code;
      if (code > greatest[at]!) greatest[at] = code;
    }
    for (let at = 0; at < this.#stamps.length; at++) {
      const { holds, codes } = stakes.labelled[at]!.attribute;
      const { starts, members } = holds;
      for (let place = starts[codes[rival]!]!; place < starts[codes[rival]! + 1]!; place++)
        this.#stamps[at]![members[place]!] = this.#stamp;
    }
  }

  holds(at: number, label: number): boolean {
    return this.#stamps[at]![label] === this.#stamp;
  }

  /** The chance of an "at most" on one number that the code meets and no rival does. */
  chanceBelow(at: number, code: number): number {
    const { atMost } = this.stakes.numbers[at]!;
    return Math.max(0, atMost[this.least[at]!]! - atMost[code]!);
  }

  chanceAbove(at: number, code: number): number {
    const { atLeast } = this.stakes.numbers[at]!;
    return Math.max(0, atLeast[code]! - atLeast[this.greatest[at]!]!);
  }

  /** The chance that the visitor holds no hidden preference that the row meets and no rival does: Π(1 − pₐ·δₐ). */
  chanceOfNone(row: number): number {
    const { numbers, labelled } = this.stakes;
    let none = 1;
    for (let at = 0; at < numbers.length; at++) {
      const code = numbers[at]!.attribute.codes[row]!;
      none *= Math.max(0, 1 - this.chanceBelow(at, code) - this.chanceAbove(at, code));
    }
    for (let at = 0; at < labelled.length; at++) {
      const { attribute, chances } = labelled[at]!;
      const { starts, members } = attribute.holds;
      for (let place = starts[attribute.codes[row]!]!; place < starts[attribute.codes[row]! + 1]!; place++)
        if (!this.holds(at, members[place]!)) none *= 1 - chances[members[place]!]!;
    }
    return none;
  }
}

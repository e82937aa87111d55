import { firstAtLeast } from '../catalog/scale.js';
import { type RowList, sampleOf } from '../ranking/row-lists.js';
import type { Term } from '../ranking/terms.js';
import { cutsOf, type Dominators } from './dominators.js';
import type { Labelled, Stakes, Summed } from './envelope.js';
import type { Round } from './strategy.js';

const MOST_CELLS = 1024;
const WITNESSES = 1024;
/** Flags that are summed over the wishes, above the bits of the cell. Each has room for 255 wishes. */
const [BETWEEN_CUTS, OFF_GRID] = [2 ** 12, 2 ** 20];
/** The labels past the commonest of so many words of 32 are taken to be held by no dominator. */
const MOST_WORDS = 4;

/**
 * A coarse grid over the wishes' costs, which bounds every row's look-ahead score in one pass for each attribute.
 * Some rows serve as witnesses. They are rounded up to the grid and the other rows down, so it can miss a dominator
 * but never invents one.
 */
export class Grid {
  readonly #rows: RowList;
  /** By place in `rows`: the entry of a table that sums up its sure dominators. */
  readonly #entries: Uint32Array;
  readonly #witnesses: number[];
  readonly #witnessCells: Uint32Array;
  readonly #candidates: readonly number[];
  readonly #axes: { stride: number; length: number }[] = [];
  #cells = 1;

  constructor({ wishes, pool: rows, candidates, costs }: Round, { sorted, leastTotal }: Dominators) {
    this.#rows = rows;
    this.#candidates = candidates;
    this.#witnesses = [...sorted.subarray(0, WITNESSES), ...sampleOf(sorted.subarray(WITNESSES), WITNESSES)];
    this.#witnessCells = new Uint32Array(this.#witnesses.length);
    const entries = (this.#entries = new Uint32Array(rows.length));
    // A wish with few different costs needs few cuts, and leaves the rest to the others.
    const axes = wishes
      .map((wish) => ({ wish, need: cutsOf(wish, sorted, 32).length }))
      .sort((a, b) => a.need - b.need);
    const budget = Math.min(MOST_CELLS, rows.length / 4);
    axes.forEach(({ wish }, axis) => {
      const count = Math.max(1, Math.floor((budget / this.#cells) ** (1 / (axes.length - axis))));
      this.#addAxis(wish, cutsOf(wish, sorted, count));
    });

    // A table has each cell, then each cell for rows that lie exactly on it and so may equal its witnesses,
    // then an entry with no rivals, and one with the candidates for the rows that nothing can dominate.
    const cells = this.#cells;
    for (let at = 0; at < rows.length; at++) {
      const sum = entries[at]!;
      if (costs[rows[at]!] === leastTotal) entries[at] = 2 * cells + 1;
      else entries[at] = sum >= OFF_GRID ? 2 * cells : sum >= BETWEEN_CUTS ? sum % BETWEEN_CUTS : cells + sum;
    }
  }

  /** By place in the pool: no more than the chance that the row escapes on no attribute. */
  floors({ numbers, labelled }: Stakes): Float64Array {
    const floors = new Float64Array(this.#rows.length).fill(1);
    for (const stake of numbers) this.#byAmount(stake, floors);
    for (const stake of labelled) this.#byLabel(stake, floors);
    return floors;
  }

  #addAxis({ attribute: { codes }, costs }: Term, cuts: number[]): void {
    const [stride, rows, entries] = [this.#cells, this.#rows, this.#entries];
    const down = new Uint32Array(costs.length);
    for (let code = 0; code < costs.length; code++) {
      const next = firstAtLeast(cuts, costs[code]!);
      down[code] =
        cuts[next] === costs[code] ? next * stride : next > 0 ? (next - 1) * stride + BETWEEN_CUTS : OFF_GRID;
    }
    for (let at = 0; at < rows.length; at++) entries[at]! += down[codes[rows[at]!]!]!;
    this.#witnesses.forEach((row, at) => {
      const next = firstAtLeast(cuts, costs[codes[row]!]!);
      this.#witnessCells[at]! += next < cuts.length ? next * stride : OFF_GRID;
    });
    this.#axes.push({ stride, length: cuts.length });
    this.#cells *= cuts.length;
  }

  /** By entry: what its sure dominators hold, merged. */
  #table(
    codes: Uint32Array,
    byCode: ArrayLike<number>,
    nothing: number,
    merge: (a: number, b: number) => number,
  ): Float64Array {
    const cells = this.#cells;
    const table = new Float64Array(2 * cells + 2).fill(nothing);
    const add = (entry: number, row: number) => (table[entry] = merge(table[entry]!, byCode[codes[row]!]!));
    this.#witnessCells.forEach((cell, at) => cell < cells && add(cell, this.#witnesses[at]!));
    for (const row of this.#candidates) add(2 * cells + 1, row);
    for (const target of [0, cells]) {
      for (const { stride, length } of this.#axes) {
        for (let block = 0; block < cells; block += stride * length) {
          for (let cell = block + stride; cell < block + stride * length; cell++) {
            table[target + cell] = merge(table[target + cell]!, table[cell - stride]!);
          }
        }
      }
    }
    return table;
  }

  #byAmount({ attribute: { codes }, atMost, atLeast }: Summed, floors: Float64Array): void {
    const [rows, entries] = [this.#rows, this.#entries];
    const least = this.#table(codes, atMost, atMost.at(-1)!, Math.min);
    const greatest = this.#table(codes, atLeast, 0, Math.max);
    for (let at = 0; at < rows.length; at++) {
      const code = codes[rows[at]!]!;
      const below = least[entries[at]!]! - atMost[code]!;
      const above = atLeast[code]! - greatest[entries[at]!]!;
      // x + |x| is twice the part of x above 0, without a branch.
      const left = 1 - (below + Math.abs(below) + above + Math.abs(above)) / 2;
      floors[at]! *= (left + Math.abs(left)) / 2;
    }
  }

  #byLabel({ attribute: { codes, holds, labelCounts }, chances }: Labelled, floors: Float64Array): void {
    const [rows, entries] = [this.#rows, this.#entries];
    const commonest = [...labelCounts.keys()].sort((a, b) => labelCounts[b]! - labelCounts[a]!);
    const rankOf = new Uint32Array(commonest.length);
    commonest.forEach((label, rank) => (rankOf[label] = rank));
    const masks = Array.from(
      { length: Math.min(MOST_WORDS, Math.ceil(commonest.length / 32)) },
      () => new Int32Array(holds.length),
    );
    const rare = new Float64Array(holds.length).fill(1);
    holds.forEach((held, code) => {
      for (const label of held) {
        const mask = masks[rankOf[label]! >>> 5];
        if (mask) mask[code]! |= 1 << rankOf[label]!;
        else rare[code]! *= 1 - chances[label]!;
      }
    });
    if (commonest.length > 32 * MOST_WORDS)
      for (let at = 0; at < rows.length; at++) floors[at]! *= rare[codes[rows[at]!]!]!;
    masks.forEach((mask, word) => {
      const held = Int32Array.from(this.#table(codes, mask, 0, (a, b) => a | b));
      const unwanted = Float64Array.from(commonest.slice(32 * word, 32 * word + 32), (label) => 1 - chances[label]!);
      for (let at = 0; at < rows.length; at++) {
        let bits = mask[codes[rows[at]!]!]! & ~held[entries[at]!]!;
        for (; bits !== 0; bits &= bits - 1) floors[at]! *= unwanted[31 - Math.clz32(bits & -bits)]!;
      }
    });
  }
}

import { UNKNOWN } from '../catalog/attribute.js';
import { firstAtLeast } from '../catalog/scale.js';
import { type RowList, sampleOf } from '../ranking/row-lists.js';
import { costAt, type Term } from '../ranking/terms.js';

const MOST_CELLS = 4096;
const NO_LEVEL = 2 ** 31 - 1;
/** Added to a cell for each cost outside the cuts. A sum over all wishes still fits 32 bits. */
const OFF_GRID = 2 ** 20;

/**
 * A coarse grid over the wishes' costs that rules most rows out of a front in two plain passes. As a dominator a row
 * is rounded up to the grid, and as the dominated down, so the grid can miss a dominator but never invents one.
 */
export class Grid {
  readonly #rows: RowList;
  /** By place in `rows`. */
  readonly #above: Uint32Array;
  readonly #below: Uint32Array;
  readonly #axes: { stride: number; length: number }[] = [];
  #cells = 1;

  constructor(wishes: readonly Term[], rows: RowList) {
    this.#rows = rows;
    this.#above = new Uint32Array(rows.length);
    this.#below = new Uint32Array(rows.length);
    const sample = [...sampleOf(rows, 256)];
    // A wish with few different costs needs few cuts, and leaves the rest to the others.
    const axes = wishes
      .map((wish) => ({ wish, costs: sample.map((row) => costAt(wish, row)).sort((a, b) => a - b) }))
      .sort((a, b) => new Set(a.costs).size - new Set(b.costs).size);
    const budget = Math.min(MOST_CELLS, rows.length);
    axes.forEach(({ wish, costs }, axis) => {
      const count = Math.max(1, Math.floor((budget / this.#cells) ** (1 / (axes.length - axis))));
      const distinct = [...new Set(costs)];
      const quantiles = Array.from(
        { length: count },
        (_, cut) => costs[Math.floor(costs.length * (cut / count) ** 2)]!,
      );
      this.#addAxis(wish, distinct.length <= count ? distinct : [...new Set(quantiles)]);
    });
    // A row that lies exactly on the grid may only equal the rows rounded up to its cell, so it asks a second table.
    for (let at = 0; at < rows.length; at++) {
      const below = this.#below[at]!;
      this.#below[at] = below >= OFF_GRID ? 2 * this.#cells : below === this.#above[at] ? below + this.#cells : below;
      if (this.#above[at]! >= OFF_GRID) this.#above[at] = 2 * this.#cells + 1;
    }
  }

  #addAxis({ attribute: { codes }, costs }: Term, cuts: number[]): void {
    const stride = this.#cells;
    const [up, down] = [new Uint32Array(costs.length), new Uint32Array(costs.length)];
    for (let code = 0; code < costs.length; code++) {
      const ceiling = firstAtLeast(cuts, costs[code]!);
      const floor = cuts[ceiling] === costs[code] ? ceiling : ceiling - 1;
      up[code] = ceiling < cuts.length ? ceiling * stride : OFF_GRID;
      down[code] = floor >= 0 ? floor * stride : OFF_GRID;
    }
    const [rows, above, below] = [this.#rows, this.#above, this.#below];
    for (let at = 0; at < rows.length; at++) {
      above[at]! += up[codes[rows[at]!]!]!;
      below[at]! += down[codes[rows[at]!]!]!;
    }
    this.#axes.push({ stride, length: cuts.length });
    this.#cells *= cuts.length;
  }

  /** The rows with a known value that may have a lower level, `sign` times their code, than all their dominators. */
  contenders(codes: Uint32Array, sign: number): RowList {
    const [rows, above, below, cells] = [this.#rows, this.#above, this.#below, this.#cells];
    const least = new Int32Array(2 * cells + 2).fill(NO_LEVEL);
    for (let at = 0; at < rows.length; at++) {
      const code = codes[rows[at]!]!;
      if (code !== UNKNOWN && sign * code < least[above[at]!]!) least[above[at]!] = sign * code;
    }
    for (const target of [0, cells]) {
      for (const { stride, length } of this.#axes) {
        for (let cell = stride; cell < cells; cell++) {
          if (Math.floor(cell / stride) % length === 0) continue;
          least[target + cell] = Math.min(least[target + cell]!, least[cell - stride]!);
        }
      }
    }
    const kept = new Uint32Array(rows.length);
    let count = 0;
    for (let at = 0; at < rows.length; at++) {
      const code = codes[rows[at]!]!;
      if (code !== UNKNOWN && sign * code < least[below[at]!]!) kept[count++] = rows[at]!;
    }
    return kept.subarray(0, count);
  }
}

import type { RowList } from '../ranking/row-lists.js';
import type { Term } from '../ranking/terms.js';

/** Each row's costs side by side, for quick tests of dominance. */
export class CostVectors {
  readonly size: number;
  readonly costs: Float64Array;

  constructor(wishes: readonly Term[], rows: RowList, rowCount: number) {
    const size = (this.size = wishes.length);
    const all = (this.costs = new Float64Array(rowCount * size));
    wishes.forEach(({ attribute: { codes }, costs }, wish) => {
      for (let at = 0; at < rows.length; at++) all[rows[at]! * size + wish] = costs[codes[rows[at]!]!]!;
    });
  }

  /** 1 if `a` dominates `b`, 0 if they cost the same on every wish, -1 otherwise. */
  lead(a: number, b: number): number {
    const { size, costs } = this;
    let lead = 0;
    for (let wish = 0; wish < size; wish++) {
      const difference = costs[a * size + wish]! - costs[b * size + wish]!;
      if (difference > 0) return -1;
      if (difference < 0) lead = 1;
    }
    return lead;
  }
}

/**
 * The few rows that stand for all rows added: a row is dropped once another costs no more on every wish and has no
 * higher level. What it dominates, that other row dominates too, so nothing is lost.
 */
export class Front {
  readonly #vectors: CostVectors;
  readonly #rows: number[] = [];
  readonly #levels: number[] = [];

  constructor(vectors: CostVectors) {
    this.#vectors = vectors;
  }

  /** Returns `false` if a row at this level or lower is already known to dominate the row. */
  add(row: number, level = 0): boolean {
    const rows = this.#rows;
    const levels = this.#levels;
    for (let at = 0; at < rows.length; at++) {
      const lead = levels[at]! <= level ? this.#vectors.lead(rows[at]!, row) : -1;
      if (lead < 0) continue;
      if (at > 0) this.#swap(at, at >> 1); // Rows that turn many away drift to the start.
      return lead === 0;
    }
    let kept = 0;
    for (let at = 0; at < rows.length; at++) {
      if (level > levels[at]! || this.#vectors.lead(row, rows[at]!) < 0) this.#swap(at, kept++);
    }
    rows.length = levels.length = kept;
    rows.push(row);
    levels.push(level);
    return true;
  }

  /** The lowest level among the added rows that dominate this one. `Infinity` if none does. */
  levelOfDominators(row: number): number {
    let least = Infinity;
    for (let at = 0; at < this.#rows.length; at++) {
      if (this.#levels[at]! < least && this.#vectors.lead(this.#rows[at]!, row) > 0) least = this.#levels[at]!;
    }
    return least;
  }

  #swap(a: number, b: number): void {
    const [row, level] = [this.#rows[a]!, this.#levels[a]!];
    this.#rows[a] = this.#rows[b]!;
    this.#levels[a] = this.#levels[b]!;
    this.#rows[b] = row;
    this.#levels[b] = level;
  }
}

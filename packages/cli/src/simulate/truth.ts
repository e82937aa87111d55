import { type Catalog, type Costs, costsOf, type Preference } from '@pref-search/engine';

const DEFAULT_IMPORTANCE = 3;
const ROUNDING = 1e-12;
/** "The lowest" has no pass mark, so a hidden one counts as met by this share of the rows. */
const NEAR_THE_END = 0.2;

/** What one person really wants, which no strategy gets to see. Preferences are named by their place in the list. */
export class Truth {
  readonly preferences: readonly Preference[];
  /** The rows that are not sold out. */
  readonly rows: Uint32Array;
  readonly #judged: Costs[];
  readonly #total: Float64Array;
  readonly #least: number;
  readonly #escapes = new Map<string, boolean>();

  constructor(catalog: Catalog, rows: Uint32Array, preferences: readonly Preference[]) {
    this.preferences = preferences;
    this.rows = rows;
    this.#judged = preferences.map((preference) => {
      const { costs, met } = costsOf(catalog, preference);
      if (preference.value !== undefined) return { costs, met };
      const mark = costs.toSorted()[Math.floor(costs.length * NEAR_THE_END)]!;
      return { costs, met: met.map((known, row) => known & Number(costs[row]! <= mark)) };
    });
    const total = (this.#total = new Float64Array(catalog.rowCount));
    this.#judged.forEach(({ costs }, place) => {
      const weight = preferences[place]!.importance ?? DEFAULT_IMPORTANCE;
      for (let row = 0; row < total.length; row++) total[row]! += weight * costs[row]!;
    });
    this.#least = rows.reduce((least, row) => Math.min(least, total[row]!), Infinity);
  }

  meets(row: number, preference: number): boolean {
    return this.#judged[preference]!.met[row] === 1;
  }

  isBetter(row: number, than: number): boolean {
    return this.#total[row]! < this.#total[than]! - ROUNDING;
  }

  /** Whether no item is truly better. */
  isBest(row: number): boolean {
    return this.#total[row]! <= this.#least + ROUNDING;
  }

  /** Whether a row meets a hidden preference, and none of the rows that dominate it on the stated ones does. */
  escapes(row: number, hidden: number, stated: readonly number[]): boolean {
    if (!this.meets(row, hidden)) return false;
    const key = `${row} ${hidden} ${stated.toSorted()}`;
    if (!this.#escapes.has(key)) {
      const wishes = stated.map((place) => this.#judged[place]!.costs);
      const dominates = (other: number) =>
        wishes.every((costs) => costs[other]! <= costs[row]!) && wishes.some((costs) => costs[other]! < costs[row]!);
      this.#escapes.set(key, !this.rows.some((other) => this.meets(other, hidden) && dominates(other)));
    }
    return this.#escapes.get(key)!;
  }
}

import type { Preference } from '../preferences/preference.js';
import type { Ranking } from '../ranking/ranking.js';
import type { RowList } from '../ranking/row-lists.js';

/** One cycle, as a strategy sees it. */
export interface Round extends Ranking {
  /** The rows that may be suggested: available, and of no item that is a candidate or was passed over. */
  pool: RowList;
}

export interface Suggested {
  row: number;
  /** From 0 to 1. */
  score: number;
  /** Preferences that the row meets and the visitor has not stated, the likeliest first. */
  reasons: Preference[];
}

export interface Strategy {
  name: string;
  /** At most `count` rows of the pool, each of another item, best first. */
  suggest(round: Round, count: number): Suggested[];
}

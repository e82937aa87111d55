import type { Prior } from '../learning/prior.js';
import type { Preference } from '../preferences/preference.js';
import type { Ranking } from '../ranking/ranking.js';
import type { RowList } from '../ranking/row-lists.js';
import type { Belief } from './beliefs.js';

/** What a strategy's beliefs follow from. */
export interface Visit extends Pick<Ranking, 'catalog' | 'state'> {
  prior?: Prior;
}

/** One cycle, as a strategy sees it. */
export interface Round extends Ranking, Visit {
  /** The rows that may be suggested: available, and of no item that is a candidate or was passed over. */
  pool: RowList;
  /** A row of each item that was passed over. */
  passed: number[];
}

export interface Suggested {
  row: number;
  /** From 0 to 1. */
  score: number;
  /** Preferences that the row meets and the visitor has not stated, the likeliest first. */
  reasons: Preference[];
  /** Set where the search for it was cut short. */
  approximate?: true;
}

export interface Strategy {
  name: string;
  beliefs?(visit: Visit): Belief[];
  /** At most `count` rows of the pool, each of another item, best first. */
  suggest(round: Round, count: number): Suggested[];
}

import type { Catalog, ItemRef } from '../catalog/catalog.js';
import { plainText } from '../catalog/presentation.js';
import type { Preference } from '../preferences/preference.js';
import type { Ranking } from '../ranking/ranking.js';
import { costAt } from '../ranking/terms.js';
import { withScratch } from '../scratch.js';
import type { State } from '../state/state.js';
import { weightOf } from '../state/weights.js';
import { checkOptions, type Options } from './options.js';
import { type Result, resultOf } from './result.js';
import { rankingOf } from './round.js';

const LONGEST_DESCRIPTION = 600;

/** One item in full, and why it ranks where it does. */
export interface Details extends Result {
  description?: string;
  /** Its place, counted from 1. An item that a must leaves out has none. */
  rank?: number;
  /** How many other items cost the same, and are ordered by the tie rule. */
  ties: number;
  /** The wishes that cost it something, each with its share of all that the item loses. The largest first. */
  losses: { preference: Preference; share: number }[];
}

export function details(catalog: Catalog, state: State, ref: ItemRef, options: Options = {}): Details {
  const row = catalog.rowOf(ref);
  return withScratch(() => detailsOf(rankingOf(catalog, state, checkOptions(catalog, options)), row));
}

function detailsOf(ranking: Ranking, row: number): Details {
  const { catalog, state, passing, wishes } = ranking;
  const result = resultOf(ranking, row);
  const costs = wishes.map((wish) => weightOf(state, wish.preference) * costAt(wish, row));
  const total = costs.reduce((a, b) => a + b, 0);
  const standing = passing.has(row) ? passing.apartFrom([row]).standingOf(row, ranking) : undefined;
  const texts = [catalog.schema.text ?? []].flat().map((path) => plainText(catalog.rows.valueAt(row, path)));
  const text = texts.filter((one) => !result.title?.includes(one)).sort((a, b) => b.length - a.length)[0];
  return {
    ...result,
    ...(text && { description: text.length > LONGEST_DESCRIPTION ? `${text.slice(0, LONGEST_DESCRIPTION)}…` : text }),
    ...(standing && { rank: 1 + standing.ahead }),
    ties: standing?.level ?? 0,
    losses: wishes
      .map(({ preference }, at) => ({ preference, share: costs[at]! / total }))
      .filter(({ share }) => share > 0)
      .sort((a, b) => b.share - a.share),
  };
}

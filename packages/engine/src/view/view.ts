import type { Catalog } from '../catalog/catalog.js';
import type { Preference } from '../preferences/preference.js';
import type { Relaxation } from '../ranking/musts.js';
import type { Ranking } from '../ranking/ranking.js';
import { withScratch } from '../scratch.js';
import type { Rating, State } from '../state/state.js';
import { type CheckedOptions, checkOptions, type Options } from './options.js';
import { type Item, itemAt, type Result, resultOf, type Suggestion, suggestionOf } from './result.js';
import { heeded, rankingOf, roundOf, strategyOf } from './round.js';

export const PAGE_SIZE = 12;

/** Everything that one cycle puts on the screen, as plain JSON. */
export interface View {
  /** Items that pass the musts in force. */
  total: number;
  /** Items that meet every preference. */
  fullMatches: number;
  /** Items that the musts in force hide only because they do not state a value. */
  unstated: number;
  preferences: Preference[];
  /** Musts that are given up for now, and count as wishes. */
  relaxed: Preference[];
  /** While musts clash: up to ten of the smallest sets to give up. The first is `relaxed`. */
  relaxations: Relaxation[];
  candidates: Result[];
  suggestions: Suggestion[];
  /** Set where `lookahead` or `adaptive` reached its limit on comparisons. An item with a higher score may then exist. */
  approximate?: true;
  /** How many suggestions were passed over since the preferences last changed. */
  passed: number;
  /** The item that the list is ordered to be like. It is itself left out. */
  like?: Item;
  /** While the visitor pages through all items. The page is in `candidates`, and there are no suggestions. */
  page?: { number: number; count: number; size: number };
  /** The basket, held against the present preferences. */
  kept: Result[];
  chosen?: Item;
  rating?: Rating;
}

/** The view of a state. The same catalog, state and options always give the same view. */
export function search(catalog: Catalog, state: State, options: Options = {}): View {
  const checked = checkOptions(catalog, options);
  return withScratch(() => viewOf(catalog, heeded(state, checked), checked));
}

function viewOf(unplaced: Catalog, state: State, checked: CheckedOptions): View {
  const size = Math.max(PAGE_SIZE, checked.candidates);
  const ranking = rankingOf(unplaced, state, state.page ? { ...checked, candidates: state.page * size } : checked);
  const { catalog, pattern, passing } = ranking;
  const total = passing.count();
  const count = Math.max(1, Math.ceil(total / size));
  const page = state.page === undefined ? undefined : { number: Math.min(state.page, count), count, size };
  const suggests = checked.suggestions > 0 && checked.strategy !== 'none' && !page && checked.mode === 'critique';
  const chosen = state.chosen && catalog.findRow(state.chosen);
  return {
    total,
    fullMatches: withScratch(() => passing.countFullMatches(ranking)),
    unstated: ranking.unstated,
    preferences: [...state.preferences],
    relaxed: ranking.relaxed,
    relaxations: ranking.relaxations,
    candidates: ranking.candidates.slice(page ? (page.number - 1) * size : 0).map((row) => resultOf(ranking, row)),
    ...(suggests ? suggestionsFor(ranking, checked) : { suggestions: [] }),
    passed: state.passed.length,
    kept: (state.kept ?? []).flatMap((ref) => catalog.findRow(ref) ?? []).map((row) => resultOf(ranking, row)),
    ...(pattern !== undefined && { like: itemAt(catalog, pattern) }),
    ...(page && { page }),
    ...(chosen !== undefined && { chosen: itemAt(catalog, chosen) }),
    ...(state.rating && { rating: state.rating }),
  };
}

function suggestionsFor(ranking: Ranking, options: CheckedOptions): Pick<View, 'suggestions' | 'approximate'> {
  const round = roundOf(ranking, options);
  const picks = round.pool.length > 0 ? strategyOf(options).suggest(round, options.suggestions) : [];
  return {
    suggestions: picks.map((pick) => suggestionOf(round, pick)),
    ...(picks[0]?.approximate && { approximate: true }),
  };
}

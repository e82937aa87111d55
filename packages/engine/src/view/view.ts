import type { Catalog } from '../catalog/catalog.js';
import type { Preference } from '../preferences/preference.js';
import type { Relaxation } from '../ranking/musts.js';
import { apartFrom, rank, type Ranking } from '../ranking/ranking.js';
import { rowsMeeting } from '../ranking/row-lists.js';
import type { State } from '../state/state.js';
import { strategies } from '../strategies/index.js';
import type { Round } from '../suggesting/strategy.js';
import { checkOptions, type Options } from './options.js';
import { type Item, itemAt, type Result, resultOf, type Suggestion, suggestionOf } from './result.js';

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
  /** How many suggestions were passed over since the preferences last changed. */
  passed: number;
  chosen?: Item;
}

/** The view of a state. The same catalog, state and options always give the same view. */
export function search(catalog: Catalog, state: State, options: Options = {}): View {
  const { strategy, filter, candidates, suggestions } = checkOptions(catalog, options);
  const ranking = rank(catalog, state, filter, candidates);
  const round = roundOf(ranking);
  const suggested = suggestions > 0 && round.pool.length > 0 ? strategies[strategy].suggest(round, suggestions) : [];
  const chosen = state.chosen && catalog.findRow(state.chosen);
  return {
    total: catalog.rows.countItems(ranking.rows),
    fullMatches: catalog.rows.countItems(rowsMeeting(ranking.rows, ranking.wishes)),
    unstated: ranking.unstated,
    preferences: [...state.preferences],
    relaxed: ranking.relaxed.map(({ preference }) => preference),
    relaxations: ranking.relaxations,
    candidates: ranking.candidates.map((row) => resultOf(ranking, row)),
    suggestions: suggested.map((suggestion) => suggestionOf(ranking, suggestion)),
    passed: state.passed.length,
    ...(chosen !== undefined && { chosen: itemAt(catalog, chosen) }),
  };
}

function roundOf(ranking: Ranking): Round {
  const { catalog, state, available, candidates } = ranking;
  const passed = state.passed.flatMap((id) => catalog.findRow({ id }) ?? []);
  return { ...ranking, pool: apartFrom(catalog, available, [...candidates, ...passed]) };
}

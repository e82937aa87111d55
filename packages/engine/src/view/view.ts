import type { Catalog } from '../catalog/catalog.js';
import type { Preference } from '../preferences/preference.js';
import type { Relaxation } from '../ranking/musts.js';
import { rowsMeeting } from '../ranking/row-lists.js';
import type { State } from '../state/state.js';
import { checkOptions, type Options } from './options.js';
import { type Item, itemAt, type Result, resultOf, type Suggestion, suggestionOf } from './result.js';
import { roundOf, strategyOf } from './round.js';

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
  const checked = checkOptions(catalog, options);
  const round = roundOf(catalog, state, checked);
  const suggested =
    checked.suggestions > 0 && round.pool.length > 0 ? strategyOf(checked).suggest(round, checked.suggestions) : [];
  const chosen = state.chosen && catalog.findRow(state.chosen);
  return {
    total: catalog.rows.countItems(round.rows),
    fullMatches: catalog.rows.countItems(rowsMeeting(round.rows, round.wishes)),
    unstated: round.unstated,
    preferences: [...state.preferences],
    relaxed: round.relaxed.map(({ preference }) => preference),
    relaxations: round.relaxations,
    candidates: round.candidates.map((row) => resultOf(round, row)),
    suggestions: suggested.map((suggestion) => suggestionOf(round, suggestion)),
    passed: state.passed.length,
    ...(chosen !== undefined && { chosen: itemAt(catalog, chosen) }),
  };
}

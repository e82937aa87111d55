import { UNKNOWN } from '../catalog/attribute.js';
import type { Catalog } from '../catalog/catalog.js';
import { isContextual } from '../context/context.js';
import { isMust, type Op, type Preference } from '../preferences/preference.js';
import type { State } from '../state/state.js';
import { weightOf } from '../state/weights.js';
import { rowsMatching } from '../typing/text-search.js';
import { bestRows, type Order } from './best.js';
import { admitUnknown, screen, type Screening } from './musts.js';
import { addPattern } from './pattern.js';
import { type Measure, rankings } from './rankings.js';
import { addByCode, allRows, type RowList, rowsMeeting, rowsWithout } from './row-lists.js';
import { starters } from './starters.js';
import { type Term, termsOf } from './terms.js';
import { tieKeys } from './ties.js';

/** Operators whose cost differs among the rows that meet them, so that even as musts they order the list. */
const GRADED: readonly Op[] = ['around', 'lowest', 'highest'];
/** More than all wishes together can cost. */
const LAST = 1024;

export interface Ranking extends Screening {
  catalog: Catalog;
  state: State;
  /** Every preference but "doesn't matter". */
  terms: Term[];
  /** The terms that order the rows. */
  wishes: Term[];
  power: Measure['power'];
  /** By row: the weighted sum of the wishes' costs. */
  costs: Float64Array;
  /** `first` is that sum, with what the pattern adds. */
  order: Order;
  /** The row of the item that the visitor wants more like. */
  pattern: number | undefined;
  /** The rows that pass the musts and are not sold out. */
  available: RowList;
  candidates: number[];
}

export interface RankingOptions {
  filter: readonly Preference[];
  ranking: keyof typeof rankings;
}

export function filteredRows(catalog: Catalog, filter: readonly Preference[]): RowList {
  return withWords(catalog, rowsMeeting(allRows(catalog), termsOf(catalog, filter)), filter);
}

function withWords(catalog: Catalog, rows: RowList, preferences: readonly Preference[]): RowList {
  return preferences.reduce(
    (left, { op, value }) => (op === 'matches' ? rowsMatching(catalog, left, value as string) : left),
    rows,
  );
}

/** The rows that a visitor can be shown, and the pattern's row, which is not among them. */
export function rowsInPlay(
  catalog: Catalog,
  { like, preferences }: State,
  filter: readonly Preference[],
): [RowList, number | undefined] {
  const visible = filteredRows(catalog, filter);
  const pattern = like && catalog.findRow(like);
  const matching = withWords(catalog, visible, preferences);
  if (pattern === undefined || !visible.includes(pattern)) return [matching, undefined];
  const others = apartFrom(catalog, matching, [pattern]);
  return [others.length > 0 ? others : matching, pattern];
}

export function rank(catalog: Catalog, state: State, options: RankingOptions, count: number): Ranking {
  const terms = termsOf(catalog, state.preferences);
  const weigh = ({ preference }: Term) => weightOf(state, preference);
  const musts = terms.filter(({ preference }) => isMust(preference));
  const [inPlay, pattern] = rowsInPlay(catalog, state, options.filter);
  // A place that lists no hours is not closed, so a must on the context keeps it, last.
  const lenient = musts.map((must) => (isContextual(must.attribute) ? admitUnknown(must) : must));
  const screening = screen(catalog, inPlay, lenient, weigh, state.yielded);
  const { rows, relaxed } = screening;
  const inForce = musts.filter(({ preference }) => !relaxed.includes(preference));
  const { power, wishesOf } = rankings[options.ranking];
  const wishes = wishesOf(terms.filter((term) => !inForce.includes(term) || GRADED.includes(term.preference.op)));

  const costs = new Float64Array(catalog.rowCount);
  for (const wish of wishes) addByCode(costs, rows, wish.attribute.codes, wish.costs, weigh(wish));
  const unsure = inForce.filter(({ attribute }) => isContextual(attribute) && attribute.counts[UNKNOWN]! > 0);
  const first = pattern === undefined && unsure.length === 0 ? costs : costs.slice();
  if (pattern !== undefined) addPattern(first, catalog, rows, pattern, state.preferences);
  for (const { attribute } of unsure) {
    addByCode(first, rows, attribute.codes, new Float64Array(attribute.counts.length).with(UNKNOWN, LAST));
  }
  const order = { first, second: tieKeys(catalog, rows, state.preferences), itemOf: catalog.rows.itemOf };

  const available = catalog.soldOut ? rowsWithout(rows, catalog.soldOut) : rows;
  const isBlank = terms.length === 0 && pattern === undefined && state.page === undefined;
  let candidates = isBlank ? starters(catalog, available, count) : [];
  // Sold-out rows are reached only when there are too few others.
  for (const pool of [available, rows]) {
    const missing = count - candidates.length;
    if (missing > 0) candidates = candidates.concat(bestRows(order, apartFrom(catalog, pool, candidates), missing));
  }
  return { ...screening, catalog, state, terms, wishes, power, costs, order, pattern, available, candidates };
}

/** The rows of all items but those that own one of the `taken` rows. */
export function apartFrom(catalog: Catalog, rows: RowList, taken: readonly number[]): RowList {
  if (taken.length === 0) return rows;
  const { itemOf, firstRow, count } = catalog.rows;
  const flags = new Uint8Array(count);
  for (const row of taken) flags.fill(1, firstRow[itemOf[row]!], firstRow[itemOf[row]! + 1]);
  return rowsWithout(rows, flags);
}

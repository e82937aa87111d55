import type { Catalog } from '../catalog/catalog.js';
import { isMust, type Op, type Preference } from '../preferences/preference.js';
import type { State } from '../state/state.js';
import { weightOf } from '../state/weights.js';
import { bestRows, type Order } from './best.js';
import { screen, type Screening } from './musts.js';
import { addByCode, allRows, type RowList, rowsMeeting, rowsWithout } from './row-lists.js';
import { starters } from './starters.js';
import { type Term, termsOf } from './terms.js';
import { tieKeys } from './ties.js';

/** Operators whose cost differs among the rows that meet them, so that even as musts they order the list. */
const GRADED: readonly Op[] = ['around', 'lowest', 'highest'];

export interface Ranking extends Screening {
  catalog: Catalog;
  state: State;
  /** Every preference but "doesn't matter". */
  terms: Term[];
  /** The terms that order the rows. */
  wishes: Term[];
  /** `first` is the weighted sum of the wishes' costs. */
  order: Order;
  /** The rows that pass the musts and are not sold out. */
  available: RowList;
  candidates: number[];
}

export function filteredRows(catalog: Catalog, filter: readonly Preference[]): RowList {
  return rowsMeeting(allRows(catalog), termsOf(catalog, filter));
}

export function rank(catalog: Catalog, state: State, filter: readonly Preference[], count: number): Ranking {
  const terms = termsOf(catalog, state.preferences);
  const weigh = ({ preference }: Term) => weightOf(state, preference);
  const musts = terms.filter(({ preference }) => isMust(preference));
  const screening = screen(catalog, filteredRows(catalog, filter), musts, weigh);
  const { rows, relaxed } = screening;
  const wishes = terms.filter(
    (term) => !musts.includes(term) || relaxed.includes(term) || GRADED.includes(term.preference.op),
  );

  const costs = new Float64Array(catalog.rows.count);
  for (const wish of wishes) addByCode(costs, rows, wish.attribute.codes, wish.costs, weigh(wish));
  const order = { first: costs, second: tieKeys(catalog, rows, state.preferences), itemOf: catalog.rows.itemOf };

  const available = catalog.soldOut ? rowsWithout(rows, catalog.soldOut) : rows;
  let candidates = terms.length === 0 ? starters(catalog, available, count) : [];
  // Sold-out rows are reached only when there are too few others.
  for (const pool of [available, rows]) {
    const missing = count - candidates.length;
    if (missing > 0) candidates = candidates.concat(bestRows(order, apartFrom(catalog, pool, candidates), missing));
  }
  return { ...screening, catalog, state, terms, wishes, order, available, candidates };
}

/** The rows of all items but those that own one of the `taken` rows. */
export function apartFrom(catalog: Catalog, rows: RowList, taken: readonly number[]): RowList {
  if (taken.length === 0) return rows;
  const { itemOf, firstRow, count } = catalog.rows;
  const flags = new Uint8Array(count);
  for (const row of taken) flags.fill(1, firstRow[itemOf[row]!], firstRow[itemOf[row]! + 1]);
  return rowsWithout(rows, flags);
}

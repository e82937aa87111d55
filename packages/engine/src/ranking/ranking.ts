import { UNKNOWN } from '../catalog/attribute.js';
import type { Catalog } from '../catalog/catalog.js';
import { isContextual } from '../context/context.js';
import { isMust, type Op, type Preference } from '../preferences/preference.js';
import type { State } from '../state/state.js';
import { weightOf } from '../state/weights.js';
import { findFront, type Order } from './best.js';
import { screen, type Screening } from './musts.js';
import { patternSummands } from './pattern.js';
import { type Measure, rankings } from './rankings.js';
import type { Selection } from './selection.js';
import { starters } from './starters.js';
import { LazySums, type Summand, sumsOf } from './summands.js';
import { admitUnknown, type Term, termsOf, type Test, testsOf } from './terms.js';
import { tieSummands } from './ties.js';

/** Operators whose cost differs among the rows that meet them, so that even as musts they order the list. */
const GRADED: readonly Op[] = ['around', 'lowest', 'highest'];
/** More than all wishes together can cost. */
const LAST = 1024;

/** By the sum of `summands`, then by that of `ties`, and at last as the catalog has them. */
export interface RankOrder extends Order {
  summands: Summand[];
  ties: Summand[];
}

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
  /** Its summands are the wishes, and then what the pattern adds. */
  order: RankOrder;
  /** The row of the item that the visitor wants more like. */
  pattern: number | undefined;
  /** The rows that pass the musts and are not sold out. */
  available: Selection;
  candidates: number[];
}

export interface RankingOptions {
  filter: readonly Preference[];
  ranking: keyof typeof rankings;
}

export function filtered(catalog: Catalog, filter: readonly Preference[]): Selection {
  return withWords(catalog.select().where(testsOf(catalog, filter)), filter);
}

function withWords(all: Selection, preferences: readonly Preference[]): Selection {
  return preferences.reduce((left, { op, value }) => (op === 'matches' ? left.holding(value as string) : left), all);
}

/** The rows that a visitor can be shown, and the pattern's row, which is not among them. */
export function inPlay(
  catalog: Catalog,
  { like, preferences }: State,
  filter: readonly Preference[],
): [Selection, number | undefined] {
  const visible = filtered(catalog, filter);
  const pattern = like && catalog.findRow(like);
  const matching = withWords(visible, preferences);
  if (pattern === undefined || !visible.has(pattern)) return [matching, undefined];
  const others = matching.apartFrom([pattern]);
  return [others.isEmpty() ? matching : others, pattern];
}

export function rank(catalog: Catalog, state: State, options: RankingOptions, count: number): Ranking {
  const terms = termsOf(catalog, state.preferences);
  const weigh = ({ preference }: Test) => weightOf(state, preference);
  const musts = terms.filter(({ preference }) => isMust(preference));
  const [all, pattern] = inPlay(catalog, state, options.filter);
  // A place that lists no hours is not closed, so a must on the context keeps it, last.
  const lenient = musts.map((must) => (isContextual(must.attribute) ? admitUnknown(must) : must));
  const screening = screen(all, lenient, weigh, state.yielded);
  const { passing, relaxed } = screening;
  const inForce = musts.filter(({ preference }) => !relaxed.includes(preference));
  const { power, wishesOf } = rankings[options.ranking];
  const wishes = wishesOf(terms.filter((term) => !inForce.includes(term) || GRADED.includes(term.preference.op)));

  const stated = wishes.map((wish): Summand => {
    const { attribute, cost, costs } = wish;
    return { attribute, cost, costs, squared: power === 2, unknown: costs[UNKNOWN]!, weight: weigh(wish) };
  });
  const further = [
    ...(pattern === undefined ? [] : patternSummands(catalog, pattern, state.preferences)),
    ...inForce
      .filter(({ attribute }) => isContextual(attribute) && attribute.counts[UNKNOWN]! > 0)
      .map(({ attribute }) => ({ attribute, unknown: LAST, weight: 1 })),
  ];
  const costs = sumsOf(catalog.rowCount, passing.rows, stated);
  const ties = tieSummands(catalog, state.preferences);
  const tieKeys = new LazySums(catalog.rowCount, ties);
  const first = further.length === 0 ? costs : sumsOf(catalog.rowCount, passing.rows, further, costs);
  const order: RankOrder = {
    first,
    front: findFront(first, passing.rows),
    breakTie: (a, b) => tieKeys.compare(a, b),
    expectTies: (rows) => tieKeys.prepare(rows),
    itemOf: catalog.rows.itemOf,
    summands: [...stated, ...further],
    ties,
  };

  const available = passing.inStock();
  const isBlank = terms.length === 0 && pattern === undefined && state.page === undefined;
  let candidates = isBlank ? starters(available, count) : [];
  // Sold-out rows are reached only when there are too few others.
  for (const pool of new Set([available, passing])) {
    const missing = count - candidates.length;
    if (missing > 0) candidates = candidates.concat(pool.apartFrom(candidates).best(order, missing));
  }
  return { ...screening, catalog, state, terms, wishes, power, costs, order, pattern, available, candidates };
}

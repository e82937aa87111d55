import { bestRows } from '../ranking/best.js';
import { apartFrom } from '../ranking/ranking.js';
import { type Belief, openBeliefs, uniformChances } from '../suggesting/beliefs.js';
import { compareWith, Escapes } from '../suggesting/escapes.js';
import { reasonsAgainst } from '../suggesting/offers.js';
import type { Round, Strategy, Suggested } from '../suggesting/strategy.js';

/**
 * The items most likely to become Pareto-optimal once the visitor states one more preference
 * (Viappiani, Pu and Faltings, "Preference-based search with adaptive recommendations", section 5.5).
 */
export const lookahead: Strategy = {
  name: 'lookahead',
  beliefs: (round) => openBeliefs(round, uniformChances),
  suggest: (round, count) => lookAhead(round, openBeliefs(round, uniformChances), count),
};

export function lookAhead(round: Round, beliefs: readonly Belief[], count: number): Suggested[] {
  const escapes = new Escapes(round);
  const none = escapes.chancesOfNone(beliefs);
  const { first, second, itemOf } = round.order;
  const likely = bestRows({ first: none, second: first, third: second, itemOf }, round.pool, count)
    .filter((row) => none[row]! < 1)
    .map((row) => ({
      row,
      score: 1 - none[row]!,
      reasons: reasonsAgainst(round.catalog, beliefs, row, escapes.rivalsOf(row)),
    }));
  return likely.length < count ? [...likely, ...runnersUp(round, beliefs, likely, count - likely.length)] : likely;
}

/** Fills the list with the best rows of score 0 that still offer something that the candidates do not. */
function runnersUp(round: Round, beliefs: readonly Belief[], taken: Suggested[], count: number): Suggested[] {
  const { catalog, candidates, order, pool } = round;
  const left = apartFrom(
    catalog,
    pool,
    taken.map(({ row }) => row),
  );
  const none = new Float64Array(catalog.rows.count).fill(1);
  for (const belief of beliefs) compareWith(candidates, belief, left, none);
  const offering = left.filter((row) => none[row]! < 1);
  return bestRows(order, offering, count).map((row) => ({
    row,
    score: 0,
    reasons: reasonsAgainst(round.catalog, beliefs, row, candidates),
  }));
}

import { bestRows } from '../ranking/best.js';
import { Selection } from '../ranking/selection.js';
import { type Belief, openBeliefs, uniformChances } from '../suggesting/beliefs.js';
import { Envelope, type Stakes, stakesOf } from '../suggesting/envelope.js';
import { likeliestEscapes } from '../suggesting/escapes.js';
import { suggestedOver } from '../suggesting/offers.js';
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
  const stakes = stakesOf(beliefs);
  const { escapes, isExact } = likeliestEscapes(round, stakes, count);
  const likely = escapes.map(({ row, rivals }) => suggestedOver(round.catalog, rivals, row));
  const picks =
    likely.length < count ? [...likely, ...runnersUp(round, stakes, likely, count - likely.length)] : likely;
  return isExact ? picks : picks.map((pick) => ({ ...pick, approximate: true }));
}

/** Fills the list with the best rows of score 0 that still offer something that the candidates do not. */
function runnersUp(
  { catalog, candidates, order, pool }: Round,
  stakes: Stakes,
  taken: Suggested[],
  count: number,
): Suggested[] {
  const rivals = new Envelope(stakes, candidates);
  const offering = new Selection(catalog, pool)
    .apartFrom(taken.map(({ row }) => row))
    .rows.filter((row) => rivals.chanceOfNone(row) < 1);
  return bestRows(order, offering, count).map((row) => ({ ...suggestedOver(catalog, rivals, row), score: 0 }));
}

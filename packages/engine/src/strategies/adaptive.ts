import { type Belief, openBeliefs, uniformChances, unstatedChance } from '../suggesting/beliefs.js';
import { slotsAt } from '../suggesting/hidden.js';
import type { Strategy, Visit } from '../suggesting/strategy.js';
import { lookAhead } from './lookahead.js';

/** `lookahead`, with less belief in each suggested value that drew no critique (Viappiani, Pu and Faltings, 5.7 and 5.8). */
export const adaptive: Strategy = {
  name: 'adaptive',
  beliefs,
  suggest: (round, count) => lookAhead(round, beliefs(round), count),
};

function beliefs(visit: Visit): Belief[] {
  const open = openBeliefs(visit, uniformChances);
  for (const { suggestions, critiqued } of visit.state.evidence) {
    for (const suggestion of suggestions) {
      const row = visit.catalog.findRow(suggestion);
      if (row === undefined) continue;
      for (const { attribute, chances } of open) {
        if (attribute.name === critiqued && attribute.kind !== 'set') continue;
        for (const slot of slotsAt(attribute, row)) chances[slot] = unstatedChance(chances[slot]!, suggestion.score);
      }
    }
  }
  return open;
}

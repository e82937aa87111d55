import type { NumberAttribute } from '../catalog/attribute.js';
import { type Cost, costOf, tabulate, tabulateMet, uniform } from '../preferences/cost.js';
import { type Op, type Preference, valuesOf } from '../preferences/preference.js';
import type { Term } from './terms.js';

/** How the wishes order the rows: a cost for each, raised to a power, weighted and summed. */
export interface Measure {
  power: 1 | 2;
  wishesOf(stated: Term[]): Term[];
}

/** "Below e" aims one step below e. */
export const STEPS: Partial<Record<Op, number>> = { below: -1, above: 1 };

export const rankings = {
  /** The weighted sum of costs (Viappiani, Pu and Faltings). */
  cost: { power: 1, wishesOf: (stated) => stated },
  /** The weighted Euclidean distance to a favourite pattern (Ricci and Nguyen). */
  similarity: {
    power: 2,
    wishesOf: (stated) =>
      stated.flatMap((term) => {
        const preference = joinedSet(term, stated);
        if (!preference) return [];
        const { attribute } = term;
        const condition = costOf(attribute, preference);
        const cost =
          condition.shape === 'bound' ? patternOf(attribute as NumberAttribute, preference, condition) : condition;
        const costs = tabulate(attribute, cost);
        for (let code = 0; code < costs.length; code++) costs[code]! *= costs[code]!;
        return { preference, attribute, condition, met: tabulateMet(attribute, condition), cost, costs };
      }),
  },
} satisfies Record<string, Measure>;

/** The pattern has one set for an attribute, which each `has` adds to. The last of them stands for all. */
function joinedSet(term: Term, stated: Term[]): Preference | undefined {
  if (term.preference.op !== 'has') return term.preference;
  const all = stated.filter(({ attribute, preference }) => attribute === term.attribute && preference.op === 'has');
  return term === all.at(-1)
    ? { ...term.preference, value: all.flatMap(({ preference }) => valuesOf(preference)) }
    : undefined;
}

function patternOf({ scale }: NumberAttribute, { op }: Preference, bound: Cost & { shape: 'bound' }): Cost {
  const edge = Number.isFinite(bound.low) ? bound.low : bound.high;
  return uniform({ ...bound, shape: 'near', target: edge + (STEPS[op] ?? 0) * scale.step });
}

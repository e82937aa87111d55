import type { Preference } from '../preferences/preference.js';
import type { State } from './state.js';

export const FIRST_WEIGHT = 3;
const [LEAST, MOST, GROWTH] = [1, 5, 1.2];
/** How much a visit counts against the one after it. */
const FADING = 0.7;

const own = (weights: State['weights'], attribute: string) =>
  Object.hasOwn(weights, attribute) ? weights[attribute] : undefined;

export function weightOf({ weights, firstWeights }: State, { attribute, importance }: Preference): number {
  return importance ?? own(weights, attribute) ?? own(firstWeights, attribute) ?? FIRST_WEIGHT;
}

/** Each further critique of an attribute shows that it matters more (Ricci and Nguyen, 2007). */
export function weightsAfter(state: State, { attribute, op }: Preference): State['weights'] {
  const growth = own(state.weights, attribute) === undefined ? 1 : GROWTH;
  const grown = Math.min(MOST, weightOf(state, { attribute, op }) * growth);
  return { ...state.weights, [attribute]: op === 'any' ? LEAST : grown };
}

/** First weights from how often and how lately each attribute was critiqued. Visits are oldest first. */
export function weightsFrom(visits: readonly Preference[][]): Record<string, number> {
  const shares = new Map<string, number>();
  visits.forEach((critiques, place) => {
    for (const attribute of new Set(critiques.filter(({ op }) => op !== 'any').map((one) => one.attribute))) {
      shares.set(attribute, (shares.get(attribute) ?? 0) + (1 - FADING) * FADING ** (visits.length - 1 - place));
    }
  });
  const weightFor = (share: number) => Number((FIRST_WEIGHT + (MOST - FIRST_WEIGHT) * share).toFixed(2));
  return Object.fromEntries([...shares].map(([attribute, share]) => [attribute, weightFor(share)]));
}

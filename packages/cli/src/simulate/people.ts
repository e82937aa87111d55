import {
  type Case,
  caseOf,
  type Catalog,
  emptyState,
  latestCases,
  learnPrior,
  type Preference,
  PrefSearchError,
  type Prior,
  sortByFit,
  statedIn,
} from '@pref-search/engine';
import { shuffled, type Stream } from './random.js';
import { drawPublic, topicsOf } from './tastes.js';

const PAST_VISITS = 200;

export interface Person {
  /** The first is stated at once, and the rest are hidden. */
  preferences: Preference[];
  /** Learnt from other people. */
  prior: Prior;
  luck: Stream;
}

export interface People {
  count: number;
  next(): Person;
}

/** Each comes from a public of their own, so that the figures do not hang on one draw of tastes. */
export function inventedPeople(catalog: Catalog, count: number, nextStream: () => Stream): People {
  const topics = topicsOf(catalog);
  const next = (): Person => {
    const draw = drawPublic(topics, nextStream()());
    const past = Array.from({ length: PAST_VISITS }, draw).map((said) =>
      caseOf({ ...emptyState(), critiques: said, preferences: said }),
    );
    return { preferences: draw(), prior: learnPrior(catalog, past), luck: nextStream() };
  };
  return { count, next };
}

/** One half of the cases teaches the prior. The other gives the visitors, who hide all but what they said first. */
export function recordedPeople(
  catalog: Catalog,
  cases: readonly Case[],
  most: number,
  nextStream: () => Stream,
): People {
  const learning = shuffled(latestCases(cases), nextStream()());
  const visitors = learning
    .splice(learning.length >> 1)
    .map((one) =>
      sortByFit(catalog, statedIn(one))[0].map(({ attribute, op, value, importance }) => ({
        attribute,
        op,
        value,
        importance,
      })),
    )
    .filter((preferences) => preferences.length >= 2)
    .slice(0, most);
  if (visitors.length === 0) {
    throw new PrefSearchError(
      'invalid-case',
      'No case in the test half has two preferences that fit the catalog. Collect more cases, or leave out --cases.',
    );
  }
  const prior = learnPrior(catalog, learning);
  return { count: visitors.length, next: () => ({ preferences: visitors.shift()!, prior, luck: nextStream() }) };
}

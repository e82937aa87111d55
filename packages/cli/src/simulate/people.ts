import {
  type Case,
  type Catalog,
  checkCase,
  checkCases,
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
const EARLIER_VISITS = 3;

export interface Person {
  /** The first is stated at once, and the rest are hidden. */
  preferences: Preference[];
  /** Learnt from other people. */
  prior: Prior;
  luck: Stream;
  /** What this person opened their earlier visits with, when they held the same hidden preferences. */
  openings: Preference[];
}

export interface People {
  count: number;
  next(): Person;
}

/** Earlier visits opened as other people's did, on attributes that this person has no lasting preference on. */
function openingsFor([, ...lasting]: Preference[], others: readonly Case[]): Preference[] {
  return others
    .flatMap(({ critiques }) => critiques.slice(0, 1))
    .filter((opening) => lasting.every(({ attribute }) => attribute !== opening.attribute))
    .slice(0, EARLIER_VISITS);
}

/** Each comes from a public of their own, so that the figures do not hang on one draw of tastes. */
export function inventedPeople(catalog: Catalog, count: number, nextStream: () => Stream): People {
  const topics = topicsOf(catalog);
  const next = (): Person => {
    const draw = drawPublic(topics, nextStream()());
    const past = Array.from({ length: PAST_VISITS }, draw).map((said) =>
      checkCase({ version: 1, critiques: said, preferences: said }),
    );
    const preferences = draw();
    return {
      preferences,
      prior: learnPrior(catalog, past),
      luck: nextStream(),
      openings: openingsFor(preferences, past),
    };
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
  const learning = shuffled(checkCases(cases), nextStream()());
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
  const fitting = learning.map((one) => ({
    ...one,
    critiques: sortByFit(catalog, statedIn(one))[0].map(({ attribute, op, value }) => ({ attribute, op, value })),
  }));
  const next = (): Person => {
    const preferences = visitors.shift()!;
    return { preferences, prior, luck: nextStream(), openings: openingsFor(preferences, fitting) };
  };
  return { count: visitors.length, next };
}

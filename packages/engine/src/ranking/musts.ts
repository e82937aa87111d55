import { UNKNOWN } from '../catalog/attribute.js';
import type { Preference } from '../preferences/preference.js';
import type { Selection } from './selection.js';
import { admitUnknown, type Test } from './terms.js';

/** One smallest set of musts to give up, and how many items pass the rest. */
export interface Relaxation {
  preferences: Preference[];
  count: number;
}

export interface Screening {
  /** The rows that pass the musts in force. */
  passing: Selection;
  relaxed: Preference[];
  /** Best first. Empty unless the musts clash. */
  relaxations: Relaxation[];
  /** Items that fail the musts in force only by not stating a value. */
  unstated: number;
}

const MOST_RELAXATIONS = 10;

/** Applies the musts, oldest first, and gives up the fewest where no row passes them all. */
export function screen(
  all: Selection,
  tests: Test[],
  weightOf: (test: Test) => number,
  yielded: readonly string[] = [],
): Screening {
  const strict = all.where(tests);
  const clashes = tests.length > 0 && strict.isEmpty();
  const relaxations = clashes ? relaxationsOf(all, tests, weightOf, yielded) : [];
  const relaxed = relaxations[0]?.preferences ?? [];
  const inForce = tests.filter(({ preference }) => !relaxed.includes(preference));
  const passing = clashes ? all.where(inForce) : strict;
  const hidesUnknown = inForce.some(({ attribute }) => attribute.counts[UNKNOWN]! > 0);
  return {
    passing,
    relaxed,
    relaxations,
    unstated: hidesUnknown ? all.where(inForce.map(admitUnknown)).count() - passing.count() : 0,
  };
}

function relaxationsOf(
  all: Selection,
  tests: Test[],
  weightOf: (test: Test) => number,
  yielded: readonly string[],
): Relaxation[] {
  // The musts on one attribute stand or fall together, and are as old as the latest of them.
  const musts = tests
    .filter((test) => test === tests.findLast(({ attribute }) => attribute === test.attribute))
    .map(({ attribute }) => tests.filter((test) => test.attribute === attribute));
  const weights = musts.map((own) => Math.max(...own.map(weightOf)));
  return all
    .failures(musts)
    .map(({ places, count }) => ({
      places,
      count,
      isYielded: Number(places.every((place) => yielded.includes(musts[place]![0]!.attribute.name))),
      // Rounded, so that equal weights tie in whatever order they were added.
      risk: Math.round(1e9 * places.reduce((sum, place) => sum + weights[place]!, 0)),
      age: String.fromCharCode(...places),
    }))
    .sort((a, b) => b.isYielded - a.isYielded || a.risk - b.risk || (a.age < b.age ? -1 : 1))
    .slice(0, MOST_RELAXATIONS)
    .map(({ places, count }) => ({
      preferences: tests
        .filter((test) => places.some((place) => musts[place]!.includes(test)))
        .map(({ preference }) => preference),
      count,
    }));
}

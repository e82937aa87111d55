import { UNKNOWN } from '../catalog/attribute.js';
import type { Catalog } from '../catalog/catalog.js';
import type { Preference } from '../preferences/preference.js';
import { type RowList, rowsMeeting } from './row-lists.js';
import type { Term } from './terms.js';

/** The musts on one attribute, which stand or fall together. */
interface Must extends Pick<Term, 'attribute' | 'met'> {
  terms: Term[];
  weight: number;
}

/** One smallest set of musts to give up, and how many items pass the rest. */
export interface Relaxation {
  preferences: Preference[];
  count: number;
}

export interface Screening {
  /** The rows that pass the musts in force. */
  rows: RowList;
  relaxed: Preference[];
  /** Best first. Empty unless the musts clash. */
  relaxations: Relaxation[];
  /** Items that fail the musts in force only by not stating a value. */
  unstated: number;
}

const MOST_RELAXATIONS = 10;

/** Applies the musts, oldest first in `terms`, and gives up the fewest where no row passes them all. */
export function screen(
  catalog: Catalog,
  rows: RowList,
  terms: Term[],
  weightOf: (term: Term) => number,
  yielded: readonly string[] = [],
): Screening {
  const musts = groupByAttribute(terms, weightOf);
  let passing = rowsMeeting(rows, musts);
  const choices = passing.length === 0 && rows.length > 0 ? smallestFailures(rows, musts) : [];
  const isYielded = ({ failed }: (typeof choices)[number]) =>
    Number(failed.every(({ attribute }) => yielded.includes(attribute.name)));
  choices.sort((a, b) => isYielded(b) - isYielded(a));
  const givenUp = choices[0]?.failed ?? [];
  const inForce = musts.filter((must) => !givenUp.includes(must));
  if (choices[0]) passing = Uint32Array.from(choices[0].rows);

  const preferencesIn = (failed: Must[]) =>
    terms.filter((term) => failed.some((must) => must.terms.includes(term))).map(({ preference }) => preference);
  return {
    rows: passing,
    relaxed: preferencesIn(givenUp),
    relaxations: choices.slice(0, MOST_RELAXATIONS).map((choice) => ({
      preferences: preferencesIn(choice.failed),
      count: catalog.rows.countItems(choice.rows),
    })),
    unstated: inForce.some(({ attribute }) => attribute.counts[UNKNOWN]! > 0)
      ? catalog.rows.countItems(rowsMeeting(rows, inForce.map(admitUnknown))) - catalog.rows.countItems(passing)
      : 0,
  };
}

/** Oldest first, where an attribute's musts are as old as the latest of them. */
function groupByAttribute(terms: Term[], weightOf: (term: Term) => number): Must[] {
  const latest = terms.filter((term) => term === terms.findLast(({ attribute }) => attribute === term.attribute));
  return latest.map(({ attribute }) => {
    const own = terms.filter((term) => term.attribute === attribute);
    const met = own.map((term) => term.met).reduce((both, next) => both.map((flag, code) => flag & next[code]!));
    return { attribute, met, terms: own, weight: Math.max(...own.map(weightOf)) };
  });
}

export function admitUnknown<Test extends Pick<Term, 'met'>>(must: Test): Test {
  return { ...must, met: must.met.with(UNKNOWN, 1) };
}

/**
 * Giving up a set of musts helps only if some row fails no others. So the smallest sets are found by noting what
 * each row fails, where Ricci and Nguyen try every subset.
 */
function smallestFailures(rows: RowList, musts: Must[]): { failed: Must[]; rows: number[] }[] {
  const passes = new Uint8Array(rows.length);
  for (const { attribute, met } of musts) countPasses(passes, rows, attribute.codes, met);
  const most = passes.reduce((a, b) => Math.max(a, b));

  const byFailures = new Map<string, { places: number[]; rows: number[] }>();
  passes.forEach((passed, at) => {
    if (passed < most) return;
    const row = rows[at]!;
    const places: number[] = [];
    musts.forEach(({ attribute, met }, place) => met[attribute.codes[row]!] || places.push(place));
    const key = String.fromCharCode(...places);
    if (!byFailures.has(key)) byFailures.set(key, { places, rows: [] });
    byFailures.get(key)!.rows.push(row);
  });

  // Sums are rounded so that equal weights tie in whatever order they were added. Keys sort oldest first.
  return [...byFailures]
    .map(([key, { places, rows }]) => {
      const failed = places.map((place) => musts[place]!);
      return { key, failed, rows, risk: Math.round(1e9 * failed.reduce((sum, { weight }) => sum + weight, 0)) };
    })
    .sort((a, b) => a.risk - b.risk || (a.key < b.key ? -1 : 1));
}

function countPasses(passes: Uint8Array, rows: RowList, codes: Uint32Array, met: Uint8Array): void {
  for (let at = 0; at < rows.length; at++) passes[at]! += met[codes[rows[at]!]!]!;
}

import { type Case, type Catalog, createSearch, keyOfPreference, type Preference } from '@pref-search/engine';
import { type Estimate, shareOf } from './estimates.js';
import { Truth } from './truth.js';

export interface Reach {
  /** `null` if half of the visitors never get there. */
  median: number | null;
  withinTwo: Estimate;
}

/**
 * The visit of someone who knows what they want, as Ricci and Nguyen's testers did. They open with one preference,
 * and then make one critique a cycle, of what the best match lacks. With nothing left to say they remove what the
 * profile added. `cycles` counts the views until a truly best item is among the candidates, which they choose.
 */
export function critique(catalog: Catalog, truth: Truth, history?: readonly Case[]): { cycles: number; visit: Case } {
  const search = createSearch(catalog, { strategy: 'none', memory: { history } });
  const wanted = truth.preferences.map(
    (preference) => ({ ...preference, importance: preference.importance ?? 3 }) as const,
  );
  search.prefer(wanted[0]!);
  if (history) search.recall();
  for (let cycles = 1; ; cycles++) {
    const { candidates, preferences, like } = search.view();
    const best = candidates.find((ref) => truth.isBest(catalog.rowOf(ref)));
    const [top] = candidates;
    const lacks = (list: readonly Preference[]) => (one: Preference) =>
      !list.some((other) => keyOfPreference(other) === keyOfPreference(one));
    const unsaid = wanted.filter(lacks(preferences)).filter(lacks(search.state.critiques));
    const next = top && (unsaid.find((one) => !truth.meets(catalog.rowOf(top), wanted.indexOf(one))) ?? unsaid[0]);
    const unwanted = preferences.find(lacks(wanted));
    if (best || !(next ?? unwanted ?? like)) {
      if (top) search.choose((best ?? top).id);
      return { cycles: best ? cycles : Infinity, visit: search.toCase() };
    }
    if (next) search.prefer(next);
    else if (unwanted) search.remove(unwanted);
    else search.like();
  }
}

/** The person's earlier visits, each started from the profile that those before it left. They keep no defaults by hand. */
export function earlierVisits(
  catalog: Catalog,
  rows: Uint32Array,
  [, ...lasting]: Preference[],
  openings: Preference[],
): Case[] {
  return openings.reduce<Case[]>(
    (history, opening) => [
      ...history,
      critique(catalog, new Truth(catalog, rows, [opening, ...lasting]), history).visit,
    ],
    [],
  );
}

export function reachOf(cycles: readonly number[]): Reach {
  const median = cycles.toSorted((a, b) => a - b || 0)[cycles.length >> 1]!;
  return { median: Number.isFinite(median) ? median : null, withinTwo: shareOf(cycles.map((count) => count <= 2)) };
}

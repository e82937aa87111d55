import type { Codes } from '../catalog/attribute.js';
import { scratch } from '../scratch.js';
import type { RowList } from './row-lists.js';
import type { Selection } from './selection.js';
import type { Test } from './terms.js';

export interface Failure {
  /** The musts that are failed, by their place in the list, ascending. */
  places: number[];
  /** The items that pass all the others. */
  count: number;
}

/**
 * Giving up a set of musts helps only if some row fails no others. So the smallest sets are found by noting what
 * each row fails, where Ricci and Nguyen try every subset.
 */
export function smallestFailures({ catalog, rows }: Selection, musts: readonly Test[][]): Failure[] {
  const sieves = musts.map((tests) => ({
    codes: tests[0]!.attribute.codes,
    met: tests.map(({ met }) => met).reduce((both, next) => both.map((flag, code) => flag & next[code]!)),
  }));
  const passes = scratch(Uint8Array, rows.length);
  for (const { codes, met } of sieves) countPasses(passes, rows, codes, met);
  let most = 0;
  for (let at = 0; at < passes.length; at++) most = Math.max(most, passes[at]!);

  const byFailures = new Map<string, { places: number[]; rows: number[] }>();
  for (let at = passes.indexOf(most); at >= 0; at = passes.indexOf(most, at + 1)) {
    const row = rows[at]!;
    const places: number[] = [];
    sieves.forEach(({ codes, met }, place) => met[codes[row]!] || places.push(place));
    const key = String.fromCharCode(...places);
    if (!byFailures.has(key)) byFailures.set(key, { places, rows: [] });
    byFailures.get(key)!.rows.push(row);
  }
  return [...byFailures.values()].map(({ places, rows }) => ({ places, count: catalog.rows.countItems(rows) }));
}

function countPasses(passes: Uint8Array, rows: RowList, codes: Codes, met: Uint8Array): void {
  for (let at = 0; at < rows.length; at++) passes[at]! += met[codes[rows[at]!]!]!;
}

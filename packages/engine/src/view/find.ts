import type { Catalog } from '../catalog/catalog.js';
import { fold } from '../catalog/fold.js';
import { filtered } from '../ranking/ranking.js';
import { withScratch } from '../scratch.js';
import { checkOptions, type Options } from './options.js';
import { type Item, itemAt } from './result.js';

const MOST_FOUND = 8;

/** Items whose title holds every typed word. Those that start with the text come first. */
export function findItems(catalog: Catalog, text: string, options: Options = {}): Item[] {
  const { filter } = checkOptions(catalog, options);
  const rows = fold(text) === '' ? [] : withScratch(() => filtered(catalog, filter).named(fold(text), MOST_FOUND));
  return rows.map((row) => itemAt(catalog, row));
}

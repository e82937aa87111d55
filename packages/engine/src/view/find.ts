import type { Catalog } from '../catalog/catalog.js';
import { fold } from '../catalog/fold.js';
import { titleOf } from '../catalog/presentation.js';
import { filteredRows } from '../ranking/ranking.js';
import { checkOptions, type Options } from './options.js';
import { type Item, itemAt } from './result.js';

const MOST_FOUND = 8;
const titles = new WeakMap<Catalog, string[]>();

/** Items whose title holds every typed word. Those that start with the text come first. */
export function findItems(catalog: Catalog, text: string, options: Options = {}): Item[] {
  const { firstRow, itemOf } = catalog.rows;
  if (!titles.has(catalog)) {
    titles.set(
      catalog,
      Array.from(firstRow.subarray(0, -1), (row) => fold(titleOf(catalog, row) ?? catalog.refOf(row).id)),
    );
  }
  const [byItem, query] = [titles.get(catalog)!, fold(text)];
  const words = query.split(' ');
  const [starting, holding]: [number[], number[]] = [[], []];
  let previous = -1;
  for (const row of query === '' ? [] : filteredRows(catalog, checkOptions(catalog, options).filter)) {
    const title = byItem[itemOf[row]!]!;
    if (itemOf[row] !== previous && words.every((word) => title.includes(word)))
      (title.startsWith(query) ? starting : holding).push(row);
    if (starting.length === MOST_FOUND) break;
    previous = itemOf[row]!;
  }
  return starting
    .concat(holding)
    .slice(0, MOST_FOUND)
    .map((row) => itemAt(catalog, row));
}

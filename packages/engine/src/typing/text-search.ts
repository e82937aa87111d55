import uFuzzy from '@leeoniya/ufuzzy';
import type { Catalog } from '../catalog/catalog.js';
import { fold } from '../catalog/fold.js';
import { plainText, titleOf } from '../catalog/presentation.js';
import type { Rows } from '../catalog/rows.js';
import { type RowList, rowsMeeting } from '../ranking/row-lists.js';
import { scratch } from '../scratch.js';

const MOST_REMEMBERED = 64;
const MOST_WORDS = 12;
/** One wrong, missing, extra or swapped letter, in a word long enough to be known in spite of it. */
const FORGIVING = { intraMode: 1, intraIns: 1, intraSub: 1, intraTrn: 1, intraDel: 1, interLft: 2 } as const;
export const FORGIVABLE = /^[a-z]{4,30}$/;

const titles = new WeakMap<Rows, string[]>();
const indexes = new WeakMap<Rows, { texts: string[]; byWord: Map<string, number[]> }>();

/** By item: its folded title. */
function titlesOf(catalog: Catalog): string[] {
  const { rows } = catalog;
  if (!titles.has(rows))
    titles.set(
      rows,
      rows.items.map((_, item) => fold(titleOf(catalog, rows.firstRow[item]!) ?? '')),
    );
  return titles.get(rows)!;
}

/** By item: the folded text that typed words are looked for in. */
export function textsOf(catalog: Catalog): string[] {
  const { rows, schema } = catalog;
  const paths = [schema.text ?? []].flat().filter((path) => path !== schema.title);
  return titlesOf(catalog).map((title, item) =>
    paths.reduce((text, path) => `${text} ${fold(plainText(rows.valueAt(rows.firstRow[item]!, path)))}`, title),
  );
}

/** What an item is found by, folded: its title, or else its id. */
export function nameOf(catalog: Catalog, row: number): string {
  return titlesOf(catalog)[catalog.rows.itemOf[row]!] || fold(catalog.refOf(row).id);
}

export function wordsIn(text: string): string[] {
  return [...new Set(fold(text).split(' '))].slice(0, MOST_WORDS);
}

/** The items whose title or text holds a word, or if none does, the word but for a typo. */
function itemsHolding(catalog: Catalog, word: string): number[] {
  if (!indexes.has(catalog.rows)) indexes.set(catalog.rows, { texts: textsOf(catalog), byWord: new Map() });
  const { texts, byWord } = indexes.get(catalog.rows)!;
  if (!byWord.has(word)) {
    if (byWord.size === MOST_REMEMBERED) byWord.clear();
    const exact: number[] = [];
    for (let item = 0; item < texts.length; item++) if (texts[item]!.includes(word)) exact.push(item);
    byWord.set(
      word,
      exact.length > 0 || !FORGIVABLE.test(word) ? exact : (new uFuzzy(FORGIVING).filter(texts, word) ?? []),
    );
  }
  return byWord.get(word)!;
}

export function rowsMatching(catalog: Catalog, rows: RowList, text: string): RowList {
  const words = wordsIn(text);
  const held = scratch(Uint8Array, catalog.size);
  for (const word of words) for (const item of itemsHolding(catalog, word)) held[item]!++;
  for (let item = 0; item < held.length; item++) held[item] = Number(held[item] === words.length);
  return rowsMeeting(rows, [{ attribute: { codes: catalog.rows.itemOf }, met: held }]);
}

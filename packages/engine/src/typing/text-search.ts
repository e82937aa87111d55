import uFuzzy from '@leeoniya/ufuzzy';
import type { Catalog } from '../catalog/catalog.js';
import { fold } from '../catalog/fold.js';
import { plainText, titleOf } from '../catalog/presentation.js';
import type { Rows } from '../catalog/rows.js';
import type { RowList } from '../ranking/row-lists.js';

const MOST_REMEMBERED = 64;
const MOST_WORDS = 12;
/** One wrong, missing, extra or swapped letter, in a word long enough to be known in spite of it. */
const forgiving = new uFuzzy({ intraMode: 1, intraIns: 1, intraSub: 1, intraTrn: 1, intraDel: 1, interLft: 2 });
const FORGIVABLE = /^[a-z]{4,30}$/;

const indexes = new WeakMap<Rows, { texts: string[]; byWord: Map<string, number[]> }>();

/** The items whose title or text holds a word, or if none does, the word but for a typo. */
export function itemsHolding(catalog: Catalog, word: string): number[] {
  const { rows, schema } = catalog;
  if (!indexes.has(rows)) {
    const paths = [schema.text ?? []].flat().filter((path) => path !== schema.title);
    const textOf = (row: number) =>
      paths.reduce((text, path) => `${text} ${plainText(rows.valueAt(row, path))}`, titleOf(catalog, row) ?? '');
    indexes.set(rows, {
      texts: Array.from(rows.firstRow.subarray(0, -1), (row) => fold(textOf(row))),
      byWord: new Map(),
    });
  }
  const { texts, byWord } = indexes.get(rows)!;
  if (!byWord.has(word)) {
    if (byWord.size === MOST_REMEMBERED) byWord.clear();
    const exact = [...texts.keys()].filter((item) => texts[item]!.includes(word));
    byWord.set(word, exact.length > 0 || !FORGIVABLE.test(word) ? exact : (forgiving.filter(texts, word) ?? []));
  }
  return byWord.get(word)!;
}

export function rowsMatching(catalog: Catalog, rows: RowList, text: string): RowList {
  const words = [...new Set(fold(text).split(' '))].slice(0, MOST_WORDS);
  const held = new Uint8Array(catalog.size);
  for (const word of words) for (const item of itemsHolding(catalog, word)) held[item]!++;
  return rows.filter((row) => held[catalog.rows.itemOf[row]!] === words.length);
}

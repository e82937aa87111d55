import type { Catalog } from '../catalog/catalog.js';
import { fold } from '../catalog/fold.js';
import { PrefSearchError } from '../errors.js';
import { type Preference, TEXT } from '../preferences/preference.js';
import { type Piece, piecesOf } from './pieces.js';
import { nearest, Reading } from './reading.js';
import { vocabularyOf, type Wording } from './vocabulary.js';

export const LONGEST_TYPED = 300;
const MOST_COMPLETIONS = 6;

export interface Understood {
  /** Wishes, unless the visitor wrote "must". Words that are left over are one `matches`. */
  preferences: Preference[];
  /** Words and figures that nothing was made of. */
  ignored: string[];
  /** The text with its last word completed, in a few ways. */
  completions: string[];
}

/** Reads "3 bedrooms under 200k with a fireplace" against the catalog's own labels, values and units. */
export function understand(catalog: Catalog, text: string, wording: Wording = {}): Understood {
  if (text.length > LONGEST_TYPED)
    throw new PrefSearchError('too-large', `Typed text is at most ${LONGEST_TYPED} characters long. Shorten it.`);
  const pieces = piecesOf(catalog, text, wording);
  const found = new Reading(catalog, pieces).preferences();
  const left = pieces.filter(
    ({ used, meaning, text: words }) => !used && (!meaning || meaning === 'not') && /[\p{L}\d]/u.test(words),
  );
  // A word after "no" must not be searched for, and a lone figure would match by accident.
  const isSearchable = (piece: Piece) =>
    !piece.meaning &&
    piece.names.length === 0 &&
    nearest(pieces, pieces.indexOf(piece), -1)?.meaning !== 'not' &&
    (!piece.figure || (piece.text.length > 1 && !nearest(pieces, pieces.indexOf(piece), -1)?.meaning)) &&
    piece.text.split(' ').every((word) => !catalog.select().holding(word).isEmpty());
  const words = left
    .filter(isSearchable)
    .map((piece) => piece.text)
    .join(' ');
  return {
    preferences: words ? [...found, { attribute: TEXT, op: 'matches', value: words }] : found,
    ignored: left.filter((piece) => !isSearchable(piece)).map((piece) => piece.text),
    completions: completionsOf(catalog, text, wording),
  };
}

function completionsOf(catalog: Catalog, text: string, wording: Wording): string[] {
  const starts = [...text.matchAll(/\S+/g)].slice(-3).map(({ index }) => index);
  const spellings = [...vocabularyOf(catalog, wording).values()].flatMap(({ spelling }) => spelling ?? []);
  const completions = starts.flatMap((start) => {
    const typed = fold(text.slice(start));
    const isLonger = (spelling: string) =>
      spelling.length > typed.length && fold(spelling.slice(0, typed.length + 1)).startsWith(typed);
    return typed.length < 2 ? [] : spellings.filter(isLonger).map((spelling) => text.slice(0, start) + spelling);
  });
  return [...new Set(completions)].slice(0, MOST_COMPLETIONS);
}

import { createReadStream } from 'node:fs';
import { PrefSearchError } from '@pref-search/engine';
import { refusing } from '../files.js';

/** A quoted cell, which may hold line breaks, or a line break outside any. */
const CELL_OR_BREAK = /(?<=^|[,;|\t\n]) *"[^"]*(?:""[^"]*)*"?|\n/g;
/** What a string can hold, with room to spare. */
const LONGEST = 500 * 2 ** 20;

export interface TextPart {
  text: string;
  /** Whether it is CSV that needs the header of the first part. */
  needsHeader: boolean;
  bytesRead: number;
}

/** A file in parts of about `size` characters that each hold whole records. JSON in a wrapper is always one part. */
export async function* textParts(file: string, size: number): AsyncGenerator<TextPart> {
  const stream = createReadStream(file, { encoding: 'utf8', highWaterMark: Math.min(size, 2 ** 22) });
  let [text, next, format] = ['', size, undefined as Format | undefined];
  const part = (end: number, closing = '') => ({
    text: text.slice(0, end) + closing,
    needsHeader: format === 'table',
    bytesRead: stream.bytesRead,
  });
  const chunks = stream[Symbol.asyncIterator]();
  try {
    for (let chunk; !(chunk = await chunks.next().catch(refusing('read', file))).done;) {
      if (text.length + chunk.value.length > LONGEST)
        throw new PrefSearchError(
          'too-large',
          `${file} cannot be read in parts. Give JSON Lines, CSV, or a JSON array with no wrapper around it.`,
        );
      if (text.length >= next) {
        const kind = format ?? formatOf(text);
        const cut = CUTS[kind](text);
        if (cut > 0) {
          yield part(cut, kind === 'array' ? ']' : '');
          [text, format] = [(kind === 'array' ? '[' : '') + text.slice(cut + 1), kind];
        }
        next = cut > 0 ? size : 2 * text.length;
      }
      text += chunk.value;
    }
    if (!format || text.trim() !== '') yield part(text.length);
  } finally {
    stream.destroy();
  }
}

/** The first dozen lines of a table. */
export function openingOf(text: string): string {
  let lines = 0;
  for (const { 0: match, index } of text.matchAll(CELL_OR_BREAK))
    if (match === '\n' && ++lines === 12) return text.slice(0, index + 1);
  return `${text}\n`;
}

type Format = keyof typeof CUTS;

function formatOf(text: string): Format {
  const start = text.trimStart();
  if (start.startsWith('[')) return 'array';
  return !start.startsWith('{') ? 'table' : /^\{[^\r\n]*\}\s*\n\s*\{/.test(start) ? 'lines' : 'wrapped';
}

/** The place of the last character that stands between two records. */
const CUTS = {
  wrapped: () => -1,
  lines: (text: string) => text.lastIndexOf('\n'),
  table(text: string) {
    let last = -1;
    for (const { 0: match, index } of text.matchAll(CELL_OR_BREAK)) if (match === '\n') last = index;
    return last;
  },
  array(text: string) {
    let [last, depth, inString] = [-1, 0, false];
    for (let at = 0; at < text.length; at++) {
      const character = text[at];
      if (character === '"') inString = !inString;
      else if (inString) at += Number(character === '\\');
      else if (character === '[' || character === '{') depth++;
      else if (character === ']' || character === '}') depth--;
      else if (character === ',' && depth === 1) last = at;
    }
    return last;
  },
};

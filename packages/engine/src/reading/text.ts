import { checkLimit } from '../catalog/limits.js';
import type { Warning } from '../catalog/warnings.js';
import { PrefSearchError, quote } from '../errors.js';
import { parseJson } from '../json.js';
import { readCsv } from './csv.js';

const LONG_INTEGER = /[:[,]\s*-?\d{16,}\s*[,}\]]/;
const STRING_OR_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"?|-?\d[\d.eE+-]*/gs;
const LOST_CHARACTER = '\ufffd';

/** The content of a file of JSON, JSON Lines, CSV or TSV. */
export function readText(text: string, subject: string, warnings: Warning[]): unknown {
  const start = text.slice(0, 1000).trimStart();
  if (start.startsWith('PK\x03\x04') || start.includes('\0')) {
    throw new PrefSearchError(
      'invalid-catalog',
      `${subject} is not UTF-8 text. It may be a workbook, or in UTF-16. Save it as "CSV UTF-8" or as JSON.`,
    );
  }
  const lost = text.indexOf(LOST_CHARACTER);
  if (lost >= 0) {
    const example = quote(text.slice(Math.max(0, lost - 12), lost + 12).replace(/\s+/g, ' '));
    const message = `Some characters could not be read, as in ${example}. Save the file in UTF-8, or correct them.`;
    warnings.push({ code: 'lost-characters', count: text.split(LOST_CHARACTER).length - 1, example, message });
  }
  if (start !== '' && !/^[[{<]/.test(start)) return readCsv(text, subject, warnings);
  const exact = LONG_INTEGER.test(text) ? text.replace(STRING_OR_NUMBER, keepExact) : text;
  return /^\s*\{.*\}[^\S\r\n]*[\r\n]\s*\{/.test(exact) ? readLines(exact, subject) : parseJson(exact, subject);
}

/** A double cannot hold an id of 17 digits, so it is read as text. */
function keepExact(token: string): string {
  return /^-?\d+$/.test(token) && !Number.isSafeInteger(Number(token)) ? `"${token}"` : token;
}

function readLines(text: string, subject: string): unknown[] {
  const lines = text
    .split(/\r\n?|\n/)
    .map((line, at) => ({ line, at }))
    .filter(({ line }) => line.trim() !== '');
  checkLimit('rows', lines.length);
  return lines.map(({ line, at }) => parseJson(line, `${subject}, on line ${at + 1},`));
}

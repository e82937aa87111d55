import { checkLimit } from '../catalog/limits.js';
import type { Warning } from '../catalog/warnings.js';
import { PrefSearchError, quote } from '../errors.js';
import { parseJson } from '../json.js';
import { readCsv } from './csv.js';

const LONG_INTEGER = /[:[,]\s*-?\d{16,}\s*[,}\]]/;
const TOKEN =
  /"[^"\\]*(?:\\[^][^"\\]*)*"?|-?\d[\d.eE+-]*|NaN|-?Infinity|(?:\/\/|#).*|\/\*[^]*?(?:\*\/|$)|,(?=\s*[\]}])/g;
/** JSON or HTML, perhaps under comments, or nothing at all. */
const NOT_A_TABLE =
  /^\s*$|^\s*(?:(?:\/\/|#).*[\r\n]\s*|\/\*(?:[^*]|\*(?!\/))*\*\/\s*)*(?:[{<]|\[(?!\p{L}[^\]"]*\][,;\t]))/u;
const LOST_CHARACTER = '\ufffd';

/** The content of a file of JSON, JSON Lines, CSV or TSV. */
export function readText(file: string, subject: string, warnings: Warning[]): unknown {
  const start = file.slice(0, 1000);
  if (start.startsWith('PK\x03\x04') || /\0.?\0.?\0/s.test(start)) {
    throw new PrefSearchError(
      'invalid-catalog',
      `${subject} is not UTF-8 text. It may be a workbook, or in UTF-16. Save it as "CSV UTF-8" or as JSON.`,
    );
  }
  const text = unfenced(file.replaceAll('\0', ''));
  const lost = text.indexOf(LOST_CHARACTER);
  if (lost >= 0) {
    const example = quote(text.slice(Math.max(0, lost - 12), lost + 12).replace(/\s+/g, ' '));
    const message = `Some characters could not be read, as in ${example}. Save the file in UTF-8, or correct them.`;
    warnings.push({ code: 'lost-characters', count: text.split(LOST_CHARACTER).length - 1, example, message });
  }
  if (!NOT_A_TABLE.test(text.slice(0, 5000))) return readCsv(text, subject, warnings);
  try {
    return readJson(LONG_INTEGER.test(text) ? tidied(text) : text, subject);
  } catch (error) {
    if (!(error instanceof PrefSearchError) || error.code !== 'invalid-json') throw error;
    return readJson(tidied(text), subject);
  }
}

/** Text that was copied from a chat or a README comes between lines of backticks. */
function unfenced(text: string): string {
  const [opening] = /^\s*```\w*[^\S\n]*\n/.exec(text) ?? [];
  return opening ? text.slice(opening.length).trimEnd().replace(/```$/, '') : text;
}

function readJson(text: string, subject: string): unknown {
  const isLines = /^\{[^\r\n]*\}[^\S\r\n]*[\r\n]\s*\{/.test(text.trimStart());
  return isLines ? readLines(text, subject) : parseJson(text, subject);
}

/** Drops comments and trailing commas, takes Python's NaN for unknown, and quotes ids too long for a double to hold. */
function tidied(text: string): string {
  return text.replace(TOKEN, (token) => {
    if (token.startsWith('"')) return token;
    if (/^-?\d/.test(token))
      return /^-?\d+$/.test(token) && !Number.isSafeInteger(Number(token)) ? `"${token}"` : token;
    return /^(NaN|-?Infinity)$/.test(token) ? 'null' : '';
  });
}

function readLines(text: string, subject: string): unknown[] {
  const lines = text
    .split(/\r\n?|\n/)
    .map((line, at) => ({ line, at }))
    .filter(({ line }) => line.trim() !== '');
  checkLimit('rows', lines.length);
  return lines.map(({ line, at }) => parseJson(line, `${subject}, on line ${at + 1},`));
}

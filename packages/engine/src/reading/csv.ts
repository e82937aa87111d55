import { dsvFormat } from 'd3-dsv';
import { checkLimit } from '../catalog/limits.js';
import type { Warning } from '../catalog/warnings.js';
import { PrefSearchError, quote } from '../errors.js';
import { commonest } from '../catalog/tally.js';
import { filledIn, readTable } from './table.js';

const SEPARATORS = ['\t', ';', ',', '|'];
const SAMPLE_LENGTH = 100_000;
/** A last row of its own, unless a quote that was never closed has swallowed it. */
const END = '\0';
/** Room for a header, a title and the end mark. */
const OTHER_ROWS = 100;

export function readCsv(file: string, subject: string, warnings: Warning[]): object[] {
  const [excelLine = '', declared] = /^\ufeff*(?:"?sep=(.)"?.*[\r\n]+)?/i.exec(file) ?? [];
  const text = file.slice(excelLine.length);
  const separator = declared ?? separatorOf(text);
  let count = 0;
  const rows = dsvFormat(separator).parseRows(`${unpadded(text, separator)}\n${END}`, (cells) => {
    if (cells.some(Boolean)) checkLimit('rows', ++count - OTHER_ROWS);
    return cells;
  });
  const last = rows.pop()!;
  if (last[0] !== END) {
    throw new PrefSearchError(
      'invalid-catalog',
      `${subject} has a quote in row ${rows.length + 1} that is never closed. Close it, or if the file is cut off, save it again in full.`,
    );
  }
  if (count <= 2 && rows.every((cells) => filledIn(cells) <= 1)) {
    throw new PrefSearchError(
      'invalid-catalog',
      `${subject} holds ${quote(text.trim())}, not a list of items. Give JSON, or CSV with a header row.`,
    );
  }
  return readTable(rows, warnings);
}

/** The one that cuts the most rows into equally many cells. */
function separatorOf(text: string): string {
  const fits = SEPARATORS.map((separator) => {
    const rows = dsvFormat(separator).parseRows(unpadded(text.slice(0, SAMPLE_LENGTH), separator));
    const widths = rows.filter((cells) => cells.length > 1).map(({ length }) => length);
    const width = commonest(widths) ?? 0;
    return { separator, rows: widths.filter((other) => other === width).length * Math.log(1 + width) };
  });
  return fits.reduce((best, fit) => (fit.rows > best.rows ? fit : best)).separator;
}

/** Typed files have a space after each separator, which would make the quote that follows it part of the value. */
function unpadded(text: string, separator: string): string {
  if (!text.includes(`${separator} "`) || !/^[,;|\t]$/.test(separator)) return text;
  return text.replace(new RegExp(`(^|[${separator}]) *("[^"]*(?:""[^"]*)*") *(?=[${separator}]|$)`, 'gm'), '$1$2');
}

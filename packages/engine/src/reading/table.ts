import { isBlank } from '../catalog/fold.js';
import { number } from '../catalog/types/number.js';
import { isMoneySign, unitOf } from '../catalog/types/units.js';
import { type Warning, warnOf } from '../catalog/warnings.js';

const HEAD_ROWS = 30;
const TOTAL = /^(grand |sub)?totals?:?$|^(summe|gesamt|totale):?$/i;
export const UNNAMED = /^column \d+$/;

export const filledIn = (cells: readonly string[]): number => cells.filter((cell) => cell.trim() !== '').length;

/** Rows of cells as items. Titles above the header, empty rows, repeated headers and footers are not items. */
export function readTable(rows: string[][], warnings: Warning[]): object[] {
  const head = rows.filter((cells) => cells.some((cell) => cell.trim() !== '')).slice(0, HEAD_ROWS);
  const fullest = Math.max(...head.map(filledIn));
  // The corner above a column of row numbers is often left blank.
  const namesIn = (cells: string[]) => filledIn(cells) + Number(cells[0] === '' && filledIn(cells) > 1);
  const header = head.find((cells) => namesIn(cells) >= Math.min(fullest, Math.max(2, fullest * 0.7)));
  if (!header) return [];
  const [below, first] = head.slice(head.indexOf(header) + 1);
  const units = below && first && isUnits(below, first) ? below : undefined;
  const names = namesOf(
    header.map((cell, at) => (units?.[at] && !isBlank(units[at]) ? `${cell} (${bare(units[at])})` : cell)),
  );
  const named = header.findLastIndex((cell) => cell.trim() !== '') + 1;

  let end = rows.length;
  const footers: string[] = [];
  for (; end > 0 && rows[end - 1] !== header && isFooter(rows, end - 1, named); end--) {
    if (filledIn(rows[end - 1]!) > 0) footers.unshift(rows[end - 1]!.filter(Boolean).join(' '));
  }

  const items: object[] = [];
  const [overlong, short]: [number[], number[]] = [[], []];
  for (let row = rows.indexOf(units ?? header) + 1; row < end; row++) {
    const cells = rows[row]!;
    if (cells.length > header.length && filledIn(cells.slice(header.length)) > 0) overlong.push(row + 1);
    else if (!header.every((cell, at) => cell === cells[at])) {
      const item = itemOf(names, cells);
      if (item) items.push(item);
      if (item && cells.length < named) short.push(row + 1);
    }
  }
  warnings.push(
    ...warnOf(
      overlong,
      { code: 'bad-row' },
      (count, row) =>
        `${count} of the rows, such as row ${row}, have more cells than the header and were left out. Put quotes around a value that holds the separator.`,
    ),
    ...warnOf(
      short,
      { code: 'bad-row' },
      (count, row) =>
        `${count} of the rows, such as row ${row}, have fewer cells than the header. Check that none is cut off.`,
    ),
    ...warnOf(
      footers,
      { code: 'not-an-item' },
      (count, text) => `${count} of the last rows, such as ${text}, read as a total or a note and were left out.`,
    ),
  );
  return items;
}

const bare = (cell: string): string => cell.trim().replace(/^[([](.*)[)\]]$/, '$1');

/** A row that only gives the units of the numbers under it. */
function isUnits(cells: string[], below: string[]): boolean {
  const isUnit = (cell: string) => isMoneySign(cell) || unitOf(cell).isKnown || /^[%°]/.test(cell);
  const filled = cells.map((cell, at) => ({ cell: bare(cell), at })).filter(({ cell }) => !isBlank(cell));
  return (
    filled.some(({ cell }) => isUnit(cell)) &&
    filled.every(({ cell, at }) => !/\d/.test(cell) && cell.length <= 8 && /\d/.test(below[at] ?? '0'))
  );
}

/** Empty, a total, or one cell that is set off from the table or reads as a sentence. */
function isFooter(rows: string[][], row: number, width: number): boolean {
  const filled = rows[row]!.map((cell) => cell.trim()).filter(Boolean);
  if (filled.length === 0) return true;
  // A product may be called Total.
  const isSum = (cell: string, at: number) =>
    /\d/.test(cell) &&
    Math.abs(
      rows
        .slice(0, row)
        .reduce((rest, cells) => rest - (number.read(cells[at], {}) ?? 0), number.read(cell, {}) ?? NaN),
    ) < 0.011;
  if (TOTAL.test(filled[0]!) && filled.slice(1).every((cell) => !/\p{L}{4}/u.test(cell)))
    return filled.length < width || rows[row]!.some(isSum);
  return (
    width > 1 &&
    filled.length === 1 &&
    (filledIn(rows[row - 1] ?? []) === 0 || /^#|: |^(exported|generated|source)\b/i.test(filled[0]!))
  );
}

function namesOf(header: string[]): string[] {
  const seen = new Map<string, number>([['__proto__', 1]]);
  return header.map((cell, at) => {
    const name = cell.replace(/\s+/g, ' ').trim().normalize() || `column ${at + 1}`;
    seen.set(name, (seen.get(name) ?? 0) + 1);
    return seen.get(name) === 1 ? name : `${name} ${seen.get(name)}`;
  });
}

function itemOf(names: string[], cells: string[]): object | undefined {
  let item: Record<string, string> | undefined;
  for (let at = 0; at < cells.length && at < names.length; at++) {
    const value = cells[at]!.trim();
    if (value !== '') (item ??= {})[names[at]!] = value;
  }
  return item;
}

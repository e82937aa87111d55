import type { AttributeSchema } from '../schema.js';
import type { NumberType } from './type.js';

const DAY_MS = 86_400_000;
const SERIAL_OF_1970 = 25_569;
const MONTHS = 'january february march april may june july august september october november december'.split(' ');
const PARTS =
  /^(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*,? )?(\d{1,4}|[a-z]{3,9})[-/., ]+(\d\d?|[a-z]{3,9})(?:st|nd|rd|th)?[-/., ]+(\d{1,4})(?:(?:t|,? )\d\d?:.*)?$/;

/** The three parts of a date, as they are written. Any time of day is dropped. */
export function partsOf(raw: unknown): string[] | undefined {
  return typeof raw === 'string' && raw.length < 60
    ? PARTS.exec(
        raw
          .trim()
          .toLowerCase()
          .replace(/^(\d\d?)\/(\d{4})$/, '$2-$1-1')
          .replace(/^(\d{4}-\d\d)$/, '$1-1')
          .replace(/^(\d+)(st|nd|rd|th)/, '$1'),
      )?.slice(1)
    : undefined;
}

/** How a spreadsheet writes a date that has lost its format: as days after 1900. These are from 1954 to 2118. */
export function isSerial(raw: unknown): boolean {
  return typeof raw !== 'object' && /^[2-7]\d{4}(\.\d+)?$/.test(String(raw));
}

/** The order that the parts themselves show: 13/02/2027 does, and 01/02/2027 does not. */
export function orderOf([first = '', second = '']: string[]): AttributeSchema['dateOrder'] | 'ymd' {
  if (/^\d{4}$/.test(first)) return 'ymd';
  if (/\D/.test(first)) return 'mdy';
  if (/\D/.test(second) || Number(first) > 12) return 'dmy';
  return Number(second) > 12 ? 'mdy' : undefined;
}

/** Read into days after 1970, from the day as it is written, so that it is the same day in every time zone. */
export const date: NumberType = {
  kind: 'number',
  expects: () => 'a date, such as "2027-03-01"',
  read(raw, { dateOrder }) {
    if (isSerial(raw)) return Math.floor(Number(raw)) - SERIAL_OF_1970;
    const parts = partsOf(raw);
    const order = parts && (orderOf(parts) ?? dateOrder ?? (Number(parts[0]) === Number(parts[1]) ? 'dmy' : undefined));
    if (!order) return undefined;
    const [year, month, day] = [...'ymd'].map((letter) => parts[order.indexOf(letter)]!) as [string, string, string];
    if (year.length !== 2 && year.length !== 4) return undefined;
    const monthIndex = /\D/.test(month) ? MONTHS.findIndex((name) => name.startsWith(month)) : Number(month) - 1;
    const century = year.length === 4 ? 0 : Number(year) < 50 ? 2000 : 1900;
    const time = new Date(Date.UTC(century + Number(year), monthIndex, Number(day)));
    return time.getUTCMonth() === monthIndex && time.getUTCDate() === Number(day) ? time.getTime() / DAY_MS : undefined;
  },
  write: (days) => new Date(Math.round(days) * DAY_MS).toISOString().slice(0, 10),
};

import type { NumberType } from './type.js';

const DAY_MS = 86_400_000;
const write = (days: number): string => new Date(Math.round(days) * DAY_MS).toISOString().slice(0, 10);

/** Read into days after 1970, from the day as it is written, so that it is the same day in every time zone. */
export const date: NumberType = {
  kind: 'number',
  expects: () => 'a date, such as "2027-03-01"',
  read(raw) {
    const day = typeof raw === 'string' ? /^\s*(\d{4}-\d\d-\d\d)(?:[T ]|$)/.exec(raw)?.[1] : undefined;
    const days = Date.parse(day ?? '') / DAY_MS;
    return Number.isNaN(days) || write(days) !== day ? undefined : days; // Date.parse rolls 30 February over.
  },
  write,
};

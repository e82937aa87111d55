import { isRecord } from '../errors.js';

export const DAY = 24 * 60;
const WEEK = 7 * DAY;
const DAYS = ['Mo', 'Tu', 'We', 'Th', 'Fr', 'Sa', 'Su'];
const DAY_NAME =
  '(?:mo(?:n(?:day)?)?|tu(?:e(?:s(?:day)?)?)?|we(?:d(?:nesday)?)?|th(?:u(?:r(?:s(?:day)?)?)?)?|fr(?:i(?:day)?)?|sa(?:t(?:urday)?)?|su(?:n(?:day)?)?)';
const DAY_RANGE = `(?:${DAY_NAME}(?:-${DAY_NAME})?|[ps]h)`;
const CLOCK = String.raw`\d\d?(?::[0-5]\d(?:[ap]m)?|[ap]m)`;
const RULE = new RegExp(
  `(${DAY_RANGE}(?:,${DAY_RANGE})*)?:?(off|closed|24/7|${CLOCK}-${CLOCK}(?:,${CLOCK}-${CLOCK})*)?([;,]|$)`,
  'y',
);
/** A single day off, such as "Dec 24 off", is a holiday like any other. */
const CLOSED_DATE = /;(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\d\d?(off|closed)(?=;|$)/g;
const LONGEST = 1000;

/** From and to, in minutes after midnight. One that runs past midnight ends after `DAY`. */
type Span = [number, number];
/** Monday first. */
export type Week = Span[][];

/** Reads a list of days or rules, an object by day, or the common forms of OpenStreetMap's `opening_hours`. */
export function readWeek(raw: unknown): Week | undefined {
  const byDay =
    isRecord(raw) &&
    Object.entries(raw).map(([day, hours]) => {
      const spans = [hours || 'off'].flat();
      return spans.every((span) => typeof span === 'string') && `${day} ${spans}`;
    });
  const rules: unknown[] = byDay || [raw].flat();
  if (!rules.every((rule) => typeof rule === 'string' && rule.length <= LONGEST)) return undefined;
  const text = rules
    .join(';')
    .toLowerCase()
    .replace(/\s+/g, '')
    .replace(/[–—]/g, '-')
    .replace(/(open)?24(hours|h)/g, '24/7')
    .replace(CLOSED_DATE, '');
  if (text === '') return undefined;

  const week: Week = DAYS.map(() => []);
  let [adds, namedDays] = [false, false];
  for (RULE.lastIndex = 0; RULE.lastIndex < text.length;) {
    const [whole, days, hours = '24/7', separator] = RULE.exec(text) ?? [];
    // Bare times after days are written to mean those days, but by the rules they mean all. Neither can be trusted.
    if (!whole || whole === separator || (namedDays && !days)) return undefined;
    const spans = hours === 'off' || hours === 'closed' ? [] : hours.split(',').map(readSpan);
    if (!spans.every((span) => span !== undefined)) return undefined;
    for (const day of days ? days.split(',').flatMap(readDays) : DAYS.keys()) {
      week[day] = adds && spans.length > 0 ? [...week[day]!, ...spans] : spans;
    }
    [adds, namedDays] = [separator === ',', namedDays || days !== undefined];
  }
  // Holidays alone say nothing about an ordinary week.
  return /^([ps]h,?)+[^;,]*;?$/.test(text) && week.flat().length === 0 ? undefined : week;
}

/** Holidays are no day of the week, so rules for them change nothing. */
function readDays(range: string): number[] {
  const [first, last = first] = range.split('-').map(dayOf) as [number, number?];
  return first < 0 ? [] : Array.from({ length: ((last - first + 7) % 7) + 1 }, (_, offset) => (first + offset) % 7);
}

function dayOf(name: string): number {
  return DAYS.findIndex((day) => name.startsWith(day.toLowerCase()));
}

function readSpan(text: string): Span | undefined {
  if (text === '24/7') return [0, DAY];
  const [start, to] = text.split('-').map(minutesOf) as Span;
  // "5:00-10:00pm" starts in the afternoon, and "9:00-5:00" may end in it.
  const from = /^[1-9]\d?:\d\d-.*pm$/.test(text) && start + DAY / 2 < to ? start + DAY / 2 : start;
  if (/^[1-9]\d?:\d\d-[1-9]:\d\d$/.test(text) && to < from && from <= DAY / 2) return undefined;
  // Some catalogs write 00:00-00:00 for "always", some for "closed" and some for "not known".
  return from === to || from > DAY || to > 2 * DAY ? undefined : [from, to < from ? to + DAY : to];
}

function minutesOf(clock: string): number {
  const [hour = 0, minute = 0] = clock.split(':').map((part) => parseInt(part));
  return (clock.endsWith('m') ? (hour % 12) + (clock.endsWith('pm') ? 12 : 0) : hour) * 60 + minute;
}

const clockOf = (minutes: number): string =>
  [Math.floor(minutes / 60), minutes % 60].map((part) => String(part).padStart(2, '0')).join(':');

/** One spelling for each week: "Mo-Fr 11:00-14:00,18:00-01:00; Sa 18:00-24:00". */
export function writeWeek(week: Week): string {
  const spanText = ([from, to]: Span) => `${clockOf(from)}-${clockOf(to > DAY && to - from < DAY ? to - DAY : to)}`;
  const days = week.map((spans) =>
    spans
      .toSorted((a, b) => a[0] - b[0])
      .map(spanText)
      .join(),
  );
  const rules = days.flatMap((hours, first) => {
    if (hours === '' || hours === days[first - 1]) return [];
    let last = first;
    while (days[last + 1] === hours) last++;
    return `${DAYS[first]}${last > first ? `-${DAYS[last]}` : ''} ${hours}`;
  });
  return rules.join('; ') || 'off';
}

/** `minute` counts from the start of Monday. */
export function isOpen(week: Week, minute: number): boolean {
  return week.some((spans, day) =>
    spans.some(([from, to]) => (minute - day * DAY - from + 2 * WEEK) % WEEK < to - from),
  );
}

/** The next minute of the week at which it opens or closes, if it ever does. */
export function nextChange(week: Week, minute: number): number | undefined {
  const ahead = (other: number) => (other - minute + WEEK) % WEEK;
  return week
    .flatMap((spans, day) => spans.flat().map((edge) => (day * DAY + edge) % WEEK))
    .filter((edge) => isOpen(week, edge) !== isOpen(week, minute))
    .sort((a, b) => ahead(a) - ahead(b))[0];
}

/** "Fr 19:00" as a minute of the week. */
export function readWeekTime(text: string): number | undefined {
  const [, day, clock] = new RegExp(`^(${DAY_NAME}),?(${CLOCK})$`).exec(text.toLowerCase().replace(/\s+/g, '')) ?? [];
  return day && minutesOf(clock!) <= DAY ? (dayOf(day) * DAY + minutesOf(clock!)) % WEEK : undefined;
}

export function writeWeekTime(minute: number): string {
  return `${DAYS[Math.floor(minute / DAY)]} ${clockOf(minute % DAY)}`;
}

import { readWeekTime } from './week.js';

const clocks = new Map<string | undefined, Intl.DateTimeFormat>();

/** Throws a `RangeError` on a zone that does not exist. With none, it is the device's. */
export function clockIn(timeZone: string | undefined): Intl.DateTimeFormat {
  if (!clocks.has(timeZone)) {
    clocks.set(
      timeZone,
      new Intl.DateTimeFormat('en', {
        timeZone,
        weekday: 'short',
        hour: '2-digit',
        minute: '2-digit',
        hourCycle: 'h23',
      }),
    );
  }
  return clocks.get(timeZone)!;
}

export function minuteOfWeek(time: number, timeZone: string | undefined): number {
  const part = Object.fromEntries(
    clockIn(timeZone)
      .formatToParts(time)
      .map(({ type, value }) => [type, value]),
  );
  return readWeekTime(`${part.weekday} ${part.hour}:${part.minute}`)!;
}

/** "Fr 19:00", or a date with a time, as a minute of the catalog's week. A date with no offset is the catalog's own. */
export function readMoment(text: string, timeZone: string | undefined): number | undefined {
  const [, local, offset] = /^(\d{4}-\d\d-\d\d[T ]\d\d:\d\d(?::[\d.]+)?)(Z|[+-]\d\d:\d\d)?$/.exec(text.trim()) ?? [];
  if (!local) return readWeekTime(text);
  const time = Date.parse(local.replace(' ', 'T') + (offset ?? 'Z'));
  return Number.isNaN(time) ? undefined : minuteOfWeek(time, offset ? timeZone : 'UTC');
}

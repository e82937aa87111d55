import { DAY } from '../../context/week.js';
import type { NumberType } from './type.js';

const CLOCK = /^\s*(\d{1,2}):([0-5]\d)(?::[0-5]\d)?\s*(?:([ap])m)?\s*(?:\+(1))?\s*$/i;

function read(raw: unknown): number | undefined {
  const [, hour, minute, half, nextDay] = (typeof raw === 'string' && CLOCK.exec(raw)) || [];
  if (hour === undefined || (half && Number(hour) > 12)) return undefined;
  const hours = half ? (Number(hour) % 12) + (half.toLowerCase() === 'p' ? 12 : 0) : Number(hour);
  const minutes = hours * 60 + Number(minute);
  return minutes > DAY ? undefined : minutes + (nextDay ? DAY : 0);
}

function write(minutes: number): string {
  const clock = new Date(Math.round(minutes) * 60_000).toISOString().slice(11, 16);
  return minutes >= DAY ? `${clock}+1` : clock;
}

/** Read into minutes after midnight. "01:30+1" is half past one on the next day. */
export const time: NumberType = {
  kind: 'number',
  expects: () => 'a time, such as "12:00"',
  read,
  write,
  relate(raws, { after }, valuesAt) {
    if (after === undefined) return raws;
    const starts = valuesAt(after);
    return raws.map((raw, row) => {
      const minutes = read(raw);
      return minutes !== undefined && minutes < (read(starts[row]) ?? 0) ? write(minutes + DAY) : raw;
    });
  },
  roundUnits: [1, 5, 10, 15, 30, 60, 120],
};

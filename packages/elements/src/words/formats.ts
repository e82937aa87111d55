import type { ResolvedAttribute, Value } from '@pref-search/engine';
import type { Language, Say } from './language.js';

/** As the engine writes them. */
export const WEEKDAYS = ['Mo', 'Tu', 'We', 'Th', 'Fr', 'Sa', 'Su'];

/** Numbers, times and lists in the page's language. */
export class Formats {
  readonly #locale: string;
  readonly #say: Say;
  // Making an Intl formatter takes far longer than using one.
  readonly #made = new Map<string, unknown>();

  constructor({ locale, say }: Language) {
    this.#say = say;
    this.#locale = locale;
  }

  #formatter<Options, Formatter>(
    kind: new (locale: string, options: Options) => Formatter,
    options: Options,
  ): Formatter {
    const key = kind.name + JSON.stringify(options);
    if (!this.#made.has(key)) this.#made.set(key, new kind(this.#locale, options));
    return this.#made.get(key) as Formatter;
  }

  #moment(time: number, options: Intl.DateTimeFormatOptions): string {
    return this.#formatter(Intl.DateTimeFormat, { ...options, timeZone: 'UTC' }).format(time);
  }

  number(amount: number, options: Intl.NumberFormatOptions = {}): string {
    return this.#formatter(Intl.NumberFormat, options).format(amount);
  }

  list(parts: readonly string[], type: Intl.ListFormatType = 'conjunction'): string {
    return this.#formatter(Intl.ListFormat, { type }).format(parts);
  }

  value(attribute: ResolvedAttribute, value: Value): string {
    const isAmount = attribute.type === 'number' || attribute.type === 'location';
    if (isAmount && !Number.isNaN(Number(value))) return this.amount(attribute, Number(value));
    if (attribute.type === 'boolean' && typeof value === 'boolean') return value ? this.#say.yes : this.#say.no;
    const text = String(value);
    if (attribute.type === 'hours') return this.week(text);
    if (attribute.type === 'date' && /^\d{4}-\d\d-\d\d/.test(text))
      return this.#moment(Date.parse(text.slice(0, 10)), { dateStyle: 'medium' });
    const [, clock, nextDay] = (attribute.type === 'time' && /^(\d\d:\d\d)(\+1)?$/.exec(text)) || [];
    if (!clock) return text;
    return this.clock(clock) + (nextDay ? ` ${this.#say.nextDay}` : '');
  }

  clock(time: string): string {
    return this.#moment(Date.parse(`1970-01-01T${time}Z`), { timeStyle: 'short' });
  }

  weekday(day: string): string {
    return this.#moment(Date.UTC(2024, 0, 1 + WEEKDAYS.indexOf(day)), { weekday: 'short' }); // That year began on a Monday.
  }

  /** Hours or a moment as the engine writes them, such as "Mo-Fr 09:00-18:00", in the page's language. */
  week(text: string): string {
    return text
      .replace(/\b(Mo|Tu|We|Th|Fr|Sa|Su)\b|(?<![\dT:])([01]\d|2[0-4]):[0-5]\d/g, (part, day) =>
        day ? this.weekday(part) : this.clock(part),
      )
      .replace(/(?<!^\d{4}(-\d\d)?)-/g, '–')
      .replace(/,(?! )/g, ', ');
  }

  /** The visitor's own day at a time in milliseconds. */
  day(time: number): string {
    return new Date(time).toLocaleDateString(this.#locale, { dateStyle: 'medium' });
  }

  amount({ currency, unit, grouping, comparatives }: ResolvedAttribute, amount: number): string {
    if (unit === 'min' && amount >= 60 && !currency) return this.duration(amount);
    const digits =
      Math.abs(amount) < 0.1
        ? { maximumSignificantDigits: 6 }
        : { maximumFractionDigits: Math.abs(amount) < 100 ? 4 : 2 };
    const hasSign = unit !== undefined && /\p{Sc}$/u.test(unit);
    const isMoney = !currency && (hasSign || comparatives?.[0] === 'cheaper');
    const figure = this.number(amount, {
      useGrouping: grouping,
      ...(isMoney && !Number.isInteger(amount) && { minimumFractionDigits: 2 }),
      ...(currency
        ? { style: 'currency', currency, maximumFractionDigits: 4, trailingZeroDisplay: 'stripIfInteger' }
        : digits),
    });
    // A sign such as "$" is shown as the catalog wrote it, since it does not say which currency it is.
    if (hasSign) return figure.replace(/\d/, (digit) => unit + digit);
    return unit ? `${figure}${/^[%°/]/.test(unit) ? '' : '\u00a0'}${unit}` : figure;
  }

  duration(minutes: number): string {
    const parts = { hour: Math.floor(minutes / 60), minute: minutes % 60 };
    return Object.entries(parts)
      .filter(([, count]) => count > 0)
      .map(([unit, count]) => this.number(count, { style: 'unit', unit }).replace(' ', '\u00a0'))
      .join(' ');
  }

  /** The size of a difference between two values. */
  gap(attribute: ResolvedAttribute, by: number): string {
    const size = Math.abs(by);
    const inUnits = (unit: string) => this.number(size, { style: 'unit', unit, unitDisplay: 'long' });
    if (attribute.type === 'time') return this.duration(size);
    if (attribute.type === 'date') return inUnits('day');
    if (attribute.type === 'ordinal') return this.#say.steps(size);
    if (isYear(attribute)) return inUnits('year');
    return this.amount(attribute, attribute.currency && size >= 100 ? Math.round(size) : size);
  }
}

export function isYear({ grouping, comparatives, unit }: ResolvedAttribute): boolean {
  return grouping === false && comparatives?.[0] === 'older' && !unit;
}

export function capitalize(text: string): string {
  return text.replace(/^\p{Ll}(?!\p{Lu})/u, (first) => first.toUpperCase()); // Leaves "iPhone" as it is.
}

import type { AttributeSchema } from '../catalog/schema.js';
import { orderOf, partsOf } from '../catalog/types/date.js';
import { markOfLocale } from '../catalog/types/quantity.js';
import type { Warning } from '../catalog/warnings.js';
import { quote } from '../errors.js';
import type { Notation } from './numbers.js';
import type { Tally } from '../catalog/tally.js';

/** What is known of the whole file, for a column that does not explain itself. */
export interface Habits {
  locale?: string;
  /** The decimal mark, if all columns that show one agree. */
  decimal(): '.' | ',' | undefined;
  warnings: Warning[];
}

export function decimalOf(name: string, notation: Notation, habits: Habits): AttributeSchema['decimal'] {
  const { unclear } = notation;
  if (unclear.length === 0) return undefined;
  const declared = habits.locale && markOfLocale(habits.locale);
  const decimal = declared || (notation.decimal() ?? habits.decimal());
  if (decimal && decimal !== 'mixed') return decimal;
  const outcome = decimal ? 'They count as not stated' : 'A point was read as the decimal mark';
  doubt(
    name,
    unclear,
    habits,
    `could hold a decimal mark or a thousands separator. ${outcome}. Set "locale" in the schema, or "decimal" on the attribute.`,
  );
  return decimal ?? '.';
}

export function dateOrderOf(name: string, { texts }: Tally, habits: Habits): AttributeSchema['dateOrder'] {
  const dates = texts.flatMap((text) => {
    const parts = partsOf(text);
    return parts ? { text, parts, order: orderOf(parts) } : [];
  });
  const unclear = dates
    .filter(({ parts, order }) => !order && Number(parts[0]) !== Number(parts[1]))
    .map(({ text }) => text);
  if (unclear.length === 0) return undefined;
  const shown = new Set(
    dates
      .filter(({ parts }) => !/\D/.test(parts.join('')))
      .flatMap(({ order }) => (order === 'dmy' || order === 'mdy' ? order : [])),
  );
  if (shown.size === 1) return [...shown][0];
  if (habits.locale) {
    const { type } = new Intl.DateTimeFormat(habits.locale)
      .formatToParts(0)
      .find((part) => part.type === 'day' || part.type === 'month')!;
    return type === 'day' ? 'dmy' : 'mdy';
  }
  if (shown.size === 0 && unclear.every((text) => /^\d+\.\s?\d+\./.test(text))) return 'dmy'; // Nobody writes the month first with points.
  doubt(
    name,
    unclear,
    habits,
    'could have the day or the month first. They count as not stated. Set "locale" in the schema, or "dateOrder" on the attribute.',
  );
  return undefined;
}

function doubt(attribute: string, values: string[], { warnings }: Habits, rest: string): void {
  const example = quote(values[0]);
  warnings.push({
    code: 'ambiguous',
    attribute,
    count: values.length,
    example,
    message: `Values of "${attribute}", such as ${example}, ${rest}`,
  });
}

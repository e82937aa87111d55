import type { Attribute, NumberAttribute } from '../catalog/attribute.js';
import type { Catalog } from '../catalog/catalog.js';
import { numberColumn, withRows } from '../catalog/columns.js';
import { isRecord, PrefSearchError, quote } from '../errors.js';
import { checkShape, type Rule } from '../shape.js';
import { minuteOfWeek } from './clock.js';
import { distancesFrom, METRES, type Point, type Points, readPoint } from './points.js';

/** Where the visitor is, and when. It is never part of a state, an event or a case. */
export interface Context {
  /** In degrees. Also as the text "46.07, 11.12". */
  position?: Point | string;
  /** Milliseconds after 1970, a `Date`, or a date and time with its offset. */
  time?: number | string | Date;
}

const rules: Record<keyof Context, Rule> = {
  position: [() => true, ''], // Checked apart, so that no message quotes it.
  time: [
    (time) => time !== null && !Number.isNaN(new Date(time as number).getTime()),
    'a Date, milliseconds or a date and time',
  ],
};

export type CheckedContext = Context & { position?: Point };

export function checkContext(input: unknown): CheckedContext {
  if (!isRecord(input))
    throw new PrefSearchError(
      'invalid-option',
      `The context is a ${quote(typeof input)}. Give an object with "position" and "time".`,
    );
  const { position: given, time } = checkShape<Context>(input, rules, 'The context', 'invalid-option');
  const position = readPoint(given);
  if (given === undefined || position) return { position, time };
  throw new PrefSearchError(
    'invalid-option',
    'The position is no point on Earth. Give a latitude and a longitude in degrees, as {"lat": 46.07, "lon": 11.12}.',
  );
}

/** Whether an attribute's values depend on where the visitor is, or when. */
export function isContextual({ schema }: Attribute): boolean {
  return schema.type === 'location' || schema.type === 'hours';
}

/** The catalog as seen from one place at one time. */
export function inContext(catalog: Catalog, { position, time }: CheckedContext): Catalog {
  if (!catalog.attributes.some(isContextual)) return catalog;
  const { timeZone } = catalog.schema;
  return catalog.withAttributes(
    catalog.attributes.map((attribute) => {
      if (attribute.kind === 'number')
        return attribute.points && position ? measuredFrom(position, attribute) : attribute;
      if (!attribute.clock || time === undefined) return attribute;
      return { ...attribute, clock: { timeZone, now: minuteOfWeek(new Date(time).getTime(), timeZone) } };
    }),
  );
}

/** The latest only: a visitor stays put for many cycles. */
const measured = new WeakMap<NumberAttribute, { from: Point; attribute: NumberAttribute }>();

function measuredFrom(from: Point, unplaced: NumberAttribute): NumberAttribute {
  const latest = measured.get(unplaced);
  if (latest?.from.lat === from.lat && latest.from.lon === from.lon) return latest.attribute;
  const { schema, type, points } = unplaced;
  // No finer than a phone knows where it is: whole metres, or hundredths of a kilometre or a mile.
  const [metres, grain] = [METRES[schema.unit!] ?? METRES.km!, schema.unit === 'm' ? 1 : 100];
  const measure = (of: Points) =>
    distancesFrom(from, of).map((distance) => Math.round((distance / metres) * grain) / grain);
  const column = numberColumn(measure(points!.sample ?? points!), type, schema);
  const attribute = {
    ...unplaced,
    ...column,
    ...(points!.sample && withRows(column, measure(points!))),
    origin: { ...from, metres, grain },
  };
  measured.set(unplaced, { from, attribute });
  return attribute;
}

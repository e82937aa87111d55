import type { Attribute } from '../catalog/attribute.js';
import type { Catalog } from '../catalog/catalog.js';
import { isValue, type Value } from '../catalog/schema.js';
import { readMoment } from '../context/clock.js';
import { PrefSearchError, quote } from '../errors.js';
import { checkShape, isText, oneOf, type Rule, text, wholeNumber } from '../shape.js';

const OPS = {
  number: ['below', 'atMost', 'above', 'atLeast', 'around', 'lowest', 'highest', 'is', 'isNot', 'any'],
  category: ['is', 'isNot', 'any'],
  set: ['has', 'lacks', 'any'],
  hours: ['openAt', 'any'],
  words: ['matches'],
} as const;

/** The attribute of typed words. */
export const TEXT = 'text';

export type Op = (typeof OPS)[keyof typeof OPS][number];
export type Strength = 'wish' | 'must';

export interface Preference {
  attribute: string;
  /** `any` says that the attribute does not matter. */
  op: Op;
  /** A list means any of these for `is`, all for `has`, and none for `isNot` and `lacks`. */
  value?: Value | Value[];
  /** A wish orders the items, and a must leaves out those that miss it. Defaults to `wish`. */
  strength?: Strength;
  importance?: 1 | 2 | 3 | 4 | 5;
  /** The id of the item that was critiqued. Ties go to the items most like it. */
  from?: string;
  /** The `variantIndex` of that item's result. */
  fromVariant?: number;
}

const MOST_PREFERENCES = 200;

const rules: Record<keyof Preference, Rule> = {
  attribute: text,
  op: oneOf(...new Set(Object.values(OPS).flat())),
  value: [() => true, 'a value'],
  strength: oneOf('wish', 'must'),
  importance: oneOf(1, 2, 3, 4, 5),
  from: [(id) => isText(id) || Number.isFinite(id), "an item's id"],
  fromVariant: wholeNumber(0, 2 ** 31),
};

export function checkPreferenceShape(input: unknown): Preference {
  return checkShape<Preference>(input, rules, 'A preference', 'invalid-preference', ['attribute', 'op']);
}

/** Returns a frozen copy of a preference that fits the catalog, or throws. */
export function checkPreference(catalog: Catalog, input: unknown): Preference {
  const given = checkPreferenceShape(input);
  if (given.op === 'matches' && given.attribute === TEXT) {
    if (isText(given.value) && given.value.trim() !== '')
      return Object.freeze({ attribute: TEXT, op: 'matches', value: given.value });
    throw new PrefSearchError(
      'invalid-value',
      `The preference "text matches" has ${quote(given.value)}. Give the words to look for.`,
    );
  }
  const attribute = catalog.attribute(given.attribute);
  const ops: readonly Op[] = OPS[attribute.schema.type === 'hours' ? 'hours' : attribute.kind];
  if (!ops.includes(given.op)) {
    throw new PrefSearchError(
      'invalid-preference',
      `"${given.op}" does not apply to the ${attribute.schema.type} "${attribute.name}". Use one of: ${ops.join(', ')}.`,
    );
  }
  checkValue(attribute, given);
  const copy = JSON.parse(JSON.stringify({ ...given, from: given.from?.toString() })) as Preference;
  Object.freeze(copy.value);
  return Object.freeze(copy);
}

export function checkPreferences(catalog: Catalog, input: unknown, subject: string): Preference[] {
  if (!Array.isArray(input)) {
    throw new PrefSearchError(
      'invalid-preference',
      `${subject} is ${quote(input)}. Give a list, such as [{"attribute": "price", "op": "atMost", "value": 600}].`,
    );
  }
  checkCount(input);
  return input.map((preference) => checkPreference(catalog, preference));
}

export function checkCount({ length }: readonly unknown[]): void {
  if (length <= MOST_PREFERENCES) return;
  throw new PrefSearchError('too-large', `A search holds at most ${MOST_PREFERENCES} preferences. Remove some.`);
}

function checkValue({ name, type, schema }: Attribute, { op, value }: Preference): void {
  const refuse = (fix: string): never => {
    const given = value === undefined ? 'no value' : `the value ${quote(value)}`;
    throw new PrefSearchError('invalid-value', `The preference "${name} ${op}" has ${given}. ${fix}.`);
  };
  if (op === 'any' || op === 'lowest' || op === 'highest') {
    if (value !== undefined) refuse('Leave the value out');
    return;
  }
  if (op === 'openAt') {
    const isMoment =
      value === undefined || value === 'now' || (isText(value) && readMoment(value, 'UTC') !== undefined);
    if (!isMoment)
      refuse('Give "now", a day and time such as "Fr 19:00", or a date and time such as "2027-03-05T19:00"');
    return;
  }
  const values: unknown[] = Array.isArray(value) && namesValues(op) ? value : [value];
  if (values.length === 0 || !values.every((one) => isValue(one) && type.read(one, schema) !== undefined)) {
    refuse(`Give ${type.expects(schema)}`);
  }
}

/** Whether the operator names values, where the others name a place on a scale. */
export function namesValues(op: Op): op is 'is' | 'isNot' | 'has' | 'lacks' {
  return op === 'is' || op === 'isNot' || op === 'has' || op === 'lacks';
}

export function valuesOf({ value = [] }: Preference): Value[] {
  return [value].flat();
}

/** Whether it orders or screens by a column, where the others leave one out or look for words. */
export function isOnAColumn({ op }: Preference): boolean {
  return op !== 'any' && op !== 'matches';
}

export function isMust({ strength }: Preference): boolean {
  return strength === 'must';
}

import { clockIn } from '../context/clock.js';
import { METRES } from '../context/points.js';
import { isRecord, PrefSearchError } from '../errors.js';
import { checkShape, flag, isListOf, isText, oneOf, type Rule, text, wholeNumber } from '../shape.js';
import { fold } from './fold.js';
import { attributeTypes, type TypeName } from './types/index.js';

/** One value, as a catalog writes it: `600`, `"12:00"`, `"2027-03-01"`, `"B"`, `true`. */
export type Value = string | number | boolean;

/** A path, a `{field}` template, or a list of them of which the first that has a value is used. */
export type Source = string | readonly string[];

export interface AttributeSchema {
  /** Inferred from the values when left out. */
  type?: TypeName;
  label?: string;
  /** Where the value is in an item. Defaults to the attribute's name. Of several, the first that has a value is used.
   * For a location, two are its latitude and longitude. */
  path?: string | readonly string[];
  /** An ISO 4217 code. */
  currency?: string;
  unit?: string;
  /** The path of a field that gives each row's unit. */
  unitPath?: string;
  /** What the catalog's numbers are divided by: 100 for prices in cents. */
  divisor?: number;
  /** The direction that nearly everyone prefers. It breaks ties and steers suggestions. */
  better?: 'lower' | 'higher';
  /** How near counts as "about this": minutes for a time, days for a date. */
  step?: number;
  /** An ordinal's values, lowest first. */
  values?: readonly Value[];
  /** Splits a set that is written as one text. */
  separator?: string;
  /** The path of another time. A time earlier than that one falls on the next day. */
  after?: string;
  /** The decimal mark of figures such as "1,250". With `mixed` they are not read. */
  decimal?: '.' | ',' | 'mixed';
  /** Whether the day or the month is first in dates such as 01/02/2027. */
  dateOrder?: 'dmy' | 'mdy';
  /** Labels of a set that visitors should not see. */
  omit?: readonly Value[];
  /** Keeps it behind "More", and makes suggestions about it rare. */
  minor?: boolean;
  /** `false` prints 1998 in place of 1,998. */
  grouping?: boolean;
  /** The words for lower and higher, such as `["older", "newer"]`. */
  comparatives?: readonly [lower: string, higher: string];
}

export interface Schema {
  $schema?: string;
  /** The path of the list of items in a wrapper. */
  items?: string;
  id?: string;
  title?: Source;
  image?: Source;
  link?: Source;
  text?: Source;
  /** The path of the list of an item's variants. */
  variants?: string;
  /** The path of a field whose value is shared by the rows that are variants of one item. */
  group?: string;
  /** The path of a yes or no, or of a stock count. */
  available?: string;
  /** The category attribute that tells kinds of item apart. */
  kind?: string;
  /** What one item and several are called, such as `["home", "homes"]`. */
  noun?: readonly [one: string, several: string];
  locale?: string;
  timeZone?: string;
  /** Only these are used, unless `keepInferred` is set. */
  attributes?: Record<string, AttributeSchema>;
  keepInferred?: boolean;
  /** Fields that are not to be inferred as attributes. */
  omit?: readonly string[];
}

export interface ResolvedAttribute extends AttributeSchema {
  type: TypeName;
  label: string;
}

/** A schema with everything that was left out filled in. It can be given back as a schema. */
export interface ResolvedSchema extends Schema {
  attributes: Record<string, ResolvedAttribute>;
}

/** Whether an attribute says what an item costs. */
export function isPrice({ currency, comparatives }: AttributeSchema): boolean {
  return currency !== undefined || comparatives?.[0] === 'cheaper';
}

/** Whether an attribute's values have an order. */
export function hasScale({ type }: ResolvedAttribute): boolean {
  return attributeTypes[type].kind === 'number';
}

export const isValue = (value: unknown): value is Value =>
  isText(value) || typeof value === 'boolean' || Number.isFinite(value);

const source: Rule = [(value) => isText(value) || isListOf(isText)(value), 'a path, a template or a list of them'];
const pair = (example: string): Rule => [
  (value) => isListOf(isText)(value) && (value as string[]).length === 2,
  `two words, such as ${example}`,
];

const isAcceptedBy = (use: (name: string) => unknown) => (name: unknown) => {
  try {
    return isText(name) && Boolean(use(name));
  } catch {
    return false;
  }
};

const schemaRules: Record<keyof Schema, Rule> = {
  $schema: text,
  items: text,
  id: text,
  title: source,
  image: source,
  link: source,
  text: source,
  variants: text,
  group: text,
  available: text,
  kind: text,
  noun: pair('["home", "homes"]'),
  locale: [isAcceptedBy(Intl.getCanonicalLocales), 'a language tag, such as "de-CH"'],
  keepInferred: flag,
  omit: [isListOf(isText), 'a list of fields'],
  timeZone: [isAcceptedBy(clockIn), 'the name of a time zone, such as "Europe/Zurich"'],
  attributes: [isRecord, 'an object with one key for each attribute'],
};

const attributeRules: Record<keyof AttributeSchema, Rule> = {
  type: oneOf(...Object.keys(attributeTypes)),
  label: text,
  path: [
    (path) => isText(path) || (isListOf(isText)(path) && (path as string[]).length > 0),
    'a path, or a list of paths',
  ],
  currency: [(value) => isText(value) && /^[A-Z]{3}$/i.test(value), 'a three-letter code, such as "USD"'],
  unit: text,
  unitPath: text,
  divisor: wholeNumber(1, 1e9),
  better: oneOf('lower', 'higher'),
  step: [(value) => Number.isFinite(value) && (value as number) > 0, 'a number above 0'],
  values: [
    (value) => isListOf(isValue)(value) && new Set((value as Value[]).map(fold)).size === (value as Value[]).length,
    'a list of different values, lowest first',
  ],
  separator: [(value) => isText(value) && value !== '', 'the text between two values, such as ";"'],
  after: text,
  decimal: oneOf('.', ',', 'mixed'),
  dateOrder: oneOf('dmy', 'mdy'),
  omit: [isListOf(isValue), 'a list of labels'],
  minor: flag,
  grouping: flag,
  comparatives: pair('["older", "newer"]'),
};

export function checkSchema(input: unknown): Schema {
  const schema = checkShape<Schema>(input, schemaRules, 'The schema', 'invalid-schema');
  if (schema.variants !== undefined && schema.group !== undefined) {
    throw new PrefSearchError(
      'invalid-schema',
      'The schema has both "variants" and "group". Keep "variants" for nested variants, or "group" for one a row.',
    );
  }
  for (const [name, attribute] of Object.entries(schema.attributes ?? {})) {
    const required = attribute?.type === 'ordinal' ? (['values'] as const) : [];
    const rules = { ...attributeRules, ...(attribute?.type === 'location' && { unit: oneOf(...Object.keys(METRES)) }) };
    checkShape<AttributeSchema>(attribute, rules, `The attribute "${name}"`, 'invalid-schema', required);
  }
  return schema;
}

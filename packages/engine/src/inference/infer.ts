import { checkLimit } from '../catalog/limits.js';
import type { Rows } from '../catalog/rows.js';
import type { AttributeSchema, ResolvedSchema, Schema } from '../catalog/schema.js';
import { currencyOf } from '../catalog/types/units.js';
import type { Warning } from '../catalog/warnings.js';
import { listOf } from '../errors.js';
import { inferAttribute, type Inferred } from './attributes.js';
import { fieldsOf } from './fields.js';
import { NAMES, wordsOf } from './names.js';
import { Notation } from './numbers.js';
import { inferLocation, inferRoles } from './roles.js';
import { arrange, candidatesAmong, kindAmong } from './selection.js';
import type { Habits } from './settings.js';

type Attributes = Record<string, AttributeSchema>;

/**
 * Fills in what a schema leaves out, from all the items. `offered` are the attributes that a shop's format has, and
 * `topFields` the items' own keys, where they are known already.
 */
export function completeSchema(
  given: Schema,
  rows: Rows,
  offered: Attributes | undefined,
  warnings: Warning[],
  topFields?: string[],
): ResolvedSchema {
  const infers = given.attributes === undefined || given.keepInferred === true;
  const itemFields = (!infers && topFields) || fieldsOf(rows.items, infers);
  const fields = [...new Set([...itemFields, ...fieldsOf(rows.variants, infers)])];
  const schema = { ...given, ...inferRoles(given, rows, itemFields, fields) };
  const candidates = offered ?? candidatesOf(schema, rows, fields);
  const declared = { ...(given.kind !== undefined && infers && { [given.kind]: {} }), ...given.attributes };
  const open = infers
    ? Object.keys(candidates).filter((name) => !Object.hasOwn(declared, name) && !given.omit?.includes(name))
    : [];
  checkLimit('attributes', Object.keys(declared).length + open.length);

  rows.tallyAhead([...Object.keys(declared), ...open].filter((name) => itemFields.includes(name)));

  let decimal: [ReturnType<Habits['decimal']>] | undefined;
  const doubts: Warning[] = [];
  const habits: Habits = {
    locale: given.locale,
    warnings: doubts,
    decimal: () => (decimal ??= [agreedDecimal(rows, fields)])[0],
  };
  const infer = (name: string, own: AttributeSchema = {}) =>
    inferAttribute(
      name,
      { ...(Object.hasOwn(candidates, name) && !own.path && candidates[name]), ...own },
      rows,
      habits,
      infers,
    );
  const chosen = Object.entries(declared).map(([name, own]) => infer(name, own));
  const found = arrange(
    open.map((name) => infer(name)),
    rows.count,
  );
  const all = given.attributes ? [...chosen, ...found] : [...found.slice(0, 1), ...chosen, ...found.slice(1)];
  linkTimes(all);
  priceIn(rows, fields, all, doubts);
  warnings.push(...doubts.filter(({ attribute }) => all.some(({ name }) => name === attribute)));

  const attributes = Object.fromEntries(all.map(({ name, schema }) => [name, schema]));
  const kind = given.kind ?? (infers ? kindAmong(all) : undefined);
  return JSON.parse(
    JSON.stringify({ ...schema, kind, keepInferred: undefined, omit: undefined, attributes }),
  ) as ResolvedSchema;
}

function candidatesOf(schema: Schema, rows: Rows, fields: readonly string[]): Attributes {
  const { id, title, image, link, text, variants, group, available } = schema;
  const location = inferLocation(rows, fields);
  // A field that is one part of a title, such as the brand, is still worth choosing by.
  const taken = [
    id,
    typeof title === 'string' ? title : [],
    image,
    link,
    [text ?? []].flat().filter((field) => !Array.isArray(title) || NAMES.prose.test(wordsOf(field))),
    variants,
    group,
    available,
    location,
  ].flat(2);
  // An object by weekday is one attribute.
  const whole = fields.map((field) => (NAMES.hours.test(wordsOf(field.split('.')[0]!)) ? field.split('.')[0]! : field));
  const free = [...new Set(whole)].filter(
    (field) => !taken.some((path) => field === path || field.startsWith(`${path}.`)),
  );
  const name = fields.includes('distance') ? 'distance from you' : 'distance';
  return { ...candidatesAmong(free, rows), ...(location && { [name]: { type: 'location', path: location } }) };
}

function agreedDecimal(rows: Rows, fields: readonly string[]): '.' | ',' | undefined {
  const notations = fields.map((field) => new Notation(rows.tallyOf(field)));
  const [mark, other] = new Set(notations.flatMap((notation) => (notation.isNumeric ? [...notation.marks] : [])));
  return other ? undefined : mark;
}

/** An arrival that is earlier than the departure is on the next day. */
function linkTimes(all: Inferred[]): void {
  const [from, to] = [/^depart/, /^arriv/].map((start) =>
    all.find(({ name, schema }) => schema.type === 'time' && start.test(wordsOf(name))),
  );
  if (from && to) to.schema.after ??= [from.schema.path ?? from.name].flat()[0];
}

/** Takes the currency of the prices from a field that states it. */
function priceIn(rows: Rows, fields: readonly string[], all: Inferred[], warnings: Warning[]): void {
  const field = fields.find((one) => /(^| )currency( code)?$/.test(wordsOf(one)));
  const codes =
    field === undefined
      ? []
      : [...new Set(rows.tallyOf(field).texts.flatMap((text) => currencyOf(text.trim().toUpperCase()) ?? []))];
  for (const { name, schema } of all.filter(
    (one) => one.schema.type === 'number' && NAMES.price.test(wordsOf(one.name)),
  )) {
    if (codes.length === 1 && !schema.currency && /^\p{Sc}?$/u.test(schema.unit ?? ''))
      Object.assign(schema, { currency: codes[0], unit: undefined });
    if (codes.length < 2) continue;
    const message = `"${name}" is in several currencies (${listOf(codes)}), which are compared as plain numbers. Convert them to one, or "filter" on "${field}".`;
    warnings.push({ code: 'ambiguous', attribute: name, count: codes.length, message });
  }
}

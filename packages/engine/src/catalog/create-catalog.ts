import { listOf, PrefSearchError, quote } from '../errors.js';
import { fieldsOf } from '../inference/fields.js';
import { completeSchema } from '../inference/infer.js';
import { inferNesting } from '../inference/roles.js';
import { stockOf } from '../reading/stock.js';
import { readText } from '../reading/text.js';
import { unwrap } from '../reading/unwrap.js';
import { type Attribute, UNKNOWN } from './attribute.js';
import { soldOutIn } from './availability.js';
import { Catalog } from './catalog.js';
import { readColumn } from './columns.js';
import { assignIds, type Ids } from './ids.js';
import { checkLimit } from './limits.js';
import { Rows } from './rows.js';
import { checkSchema, type ResolvedSchema, type Schema } from './schema.js';
import { type Warning, warnOf } from './warnings.js';

export interface CatalogParts {
  ids: Ids;
  warnings: Warning[];
  rows: Rows;
  schema: ResolvedSchema;
  attributes: Attribute[];
  soldOut: Uint8Array | undefined;
}

/** Reads parsed JSON: a list of items, a wrapper around one, an object keyed by id, or GeoJSON. Whatever `schema` leaves out is inferred from all of them. */
export function createCatalog(json: unknown, schema?: Schema): Catalog {
  return new Catalog(partsOf(json, schema, []));
}

/** Reads the text of a file: JSON, JSON Lines, GeoJSON, CSV or TSV. Errors start with `subject`. */
export function readCatalog(text: string, schema?: Schema, subject = 'The catalog'): Catalog {
  if (typeof text !== 'string') {
    throw new PrefSearchError('invalid-catalog', 'readCatalog takes text. Give parsed items to createCatalog.');
  }
  const warnings: Warning[] = [];
  return new Catalog(partsOf(readText(text, subject, warnings), schema, warnings));
}

/** `firstPlace` counts the items that came before these, where a file is read in parts. */
export function partsOf(json: unknown, given: unknown, warnings: Warning[], firstPlace = 0): CatalogParts {
  const own = checkSchema(given ?? {});
  const records = unwrap(json, own.items, warnings);
  const fields = fieldsOf(records, false);
  const { items, roles, attributes } = stockOf(records, fields, warnings);
  const nesting = roles
    ? { variants: roles.variants, group: undefined }
    : (own.variants ?? own.group) === undefined && inferNesting(items, fields);
  const known = { ...roles, ...own, ...nesting };
  const rows = new Rows(items, known);
  checkLimit('rows', rows.count);
  const schema = completeSchema(known, rows, attributes, warnings, rows.items === records ? fields : undefined);
  checkKind(schema);
  return partsFrom(rows, schema, assignIds(rows.items, schema.id, firstPlace, warnings), warnings);
}

/** Reads the columns. */
export function partsFrom(rows: Rows, schema: ResolvedSchema, ids: Ids, warnings: Warning[]): CatalogParts {
  const attributes = Object.entries(schema.attributes).map(([name, attributeSchema]) => {
    const misread: unknown[] = [];
    const attribute = readColumn(name, attributeSchema, rows, misread);
    warnings.push(...columnWarnings(attribute, misread));
    return attributeSchema.type === 'hours' ? { ...attribute, clock: { timeZone: schema.timeZone } } : attribute;
  });
  const soldOut = schema.available === undefined ? undefined : soldOutIn(rows.tallyOf(schema.available));
  rows.forgetTallies();
  return { ids, warnings, rows, schema, attributes, soldOut };
}

function checkKind({ kind, attributes }: ResolvedSchema): void {
  const categories = Object.keys(attributes).filter((name) => attributes[name]!.type === 'category');
  if (kind === undefined || categories.includes(kind)) return;
  throw new PrefSearchError(
    'invalid-schema',
    `The schema has ${quote(kind)} as "kind". Give the name of a category attribute: ${listOf(categories)}.`,
  );
}

function columnWarnings(attribute: Attribute, misread: unknown[]): Warning[] {
  const { name, schema, type, codes, counts } = attribute;
  const points = attribute.kind === 'number' ? attribute.points : undefined;
  const isEmpty = points ? points.lats.every(Number.isNaN) : counts[UNKNOWN] === codes.length;
  if (misread.length === 0 && codes.length > 0 && isEmpty) {
    const message = `No item has a value for "${name}". Check its name or "path" in the schema.`;
    return [{ code: 'empty-attribute', attribute: name, count: codes.length, message }];
  }
  return warnOf(
    misread,
    { code: 'bad-value', attribute: name },
    (count, example) =>
      `${count} of the values of "${name}", such as ${example}, could not be read and count as not stated. ` +
      `Write ${points ? 'a latitude and a longitude in degrees' : type.expects(schema)}.`,
  );
}

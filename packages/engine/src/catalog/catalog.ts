import { isRecord, listOf, PrefSearchError, quote } from '../errors.js';
import { parseJson } from '../json.js';
import { type Attribute, UNKNOWN } from './attribute.js';
import { readColumn } from './columns.js';
import { assignIds } from './ids.js';
import { completeSchema } from './infer.js';
import { Rows } from './rows.js';
import { checkSchema, type ResolvedSchema, type Schema } from './schema.js';
import { boolean } from './types/boolean.js';
import { number } from './types/number.js';
import { type Warning, warnOf } from './warnings.js';

const MOST_ROWS = 2_000_000;

/** Names one row outside the engine: an item, and which of its variants. */
export interface ItemRef {
  id: string;
  variantIndex?: number;
}

/** Items read into typed columns. Made by `createCatalog` or `readCatalog`, and never changed. */
export class Catalog {
  /** How many items it holds. */
  readonly size: number;
  /** How many rows it holds: one for each variant, or for each item that has none. */
  readonly rowCount: number;
  readonly schema: ResolvedSchema;
  readonly warnings: Warning[];
  /** @internal */
  readonly rows: Rows;
  /** @internal */
  readonly attributes: Attribute[];
  /** @internal By row. Absent where nothing is sold out. */
  readonly soldOut: Uint8Array | undefined;
  private readonly ids: string[];
  private readonly itemById: Map<string, number>;

  constructor(json: unknown, schema: unknown) {
    const given = checkSchema(schema ?? {});
    const entries = checkList(json);
    this.rows = new Rows(entries.filter(isRecord), given);
    checkSize(this.rows.count);
    this.size = this.rows.items.length;
    this.rowCount = this.rows.count;
    this.schema = completeSchema(given, this.rows);
    checkKind(this.schema);

    const { ids, itemById, warnings } = assignIds(this.rows.items, this.schema.id);
    this.ids = ids;
    this.itemById = itemById;
    this.warnings = warnings.concat(
      warnOf(
        entries.filter((entry) => !isRecord(entry)),
        { code: 'not-an-item' },
        (count, example) => `${count} of the entries, such as ${example}, are not objects and were left out.`,
      ),
    );
    this.attributes = Object.entries(this.schema.attributes).map(([name, attributeSchema]) => {
      const misread: unknown[] = [];
      const attribute = readColumn(name, attributeSchema, this.rows, misread);
      this.warnings.push(...columnWarnings(attribute, misread));
      return attributeSchema.type === 'hours' ? { ...attribute, clock: { timeZone: this.schema.timeZone } } : attribute;
    });
    const { available } = this.schema;
    const soldOut = available === undefined ? [] : this.rows.valuesAt(available).map(isSoldOut);
    this.soldOut = soldOut.includes(true) ? Uint8Array.from(soldOut, Number) : undefined;
  }

  /** @internal The same items with other columns. */
  withAttributes(attributes: Attribute[]): Catalog {
    return Object.assign(Object.create(Catalog.prototype) as Catalog, this, { attributes });
  }

  /** @internal */
  attribute(name: string): Attribute {
    const found = this.attributes.find((attribute) => attribute.name === name);
    if (found) return found;
    throw new PrefSearchError(
      'unknown-attribute',
      `The catalog has no attribute ${quote(name)}. ` +
        `Add it to the schema, or use one of: ${listOf(Object.keys(this.schema.attributes))}.`,
    );
  }

  /** The id of a row's item, and which of its variants the row is. */
  refOf(row: number): ItemRef {
    const item = this.rows.itemOf[row]!;
    const id = this.ids[item]!;
    return this.rows.variants[row] ? { id, variantIndex: row - this.rows.firstRow[item]! } : { id };
  }

  /** @internal A stored state may name an item or a variant that is gone. */
  findRow({ id, variantIndex = 0 }: ItemRef): number | undefined {
    const item = this.itemById.get(id);
    if (item === undefined) return undefined;
    const row = this.rows.firstRow[item]! + variantIndex;
    return this.rows.itemOf[row] === item ? row : undefined;
  }

  /** The row of a result, as `costsOf` and `itemAt` count them. */
  rowOf(ref: ItemRef): number {
    const row = this.findRow(ref);
    if (row !== undefined) return row;
    const variant = ref.variantIndex === undefined ? '' : ` and a variant ${quote(ref.variantIndex)}`;
    throw new PrefSearchError(
      'unknown-item',
      `The catalog has no item with the id ${quote(ref.id)}${variant}. Use the "id" of a result in the view.`,
    );
  }
}

/** Reads a list of items. Whatever `schema` leaves out is inferred from all of them. */
export function createCatalog(json: unknown, schema?: Schema): Catalog {
  return new Catalog(json, schema);
}

/** Reads the text of a JSON file. */
export function readCatalog(text: string, schema?: Schema): Catalog {
  if (typeof text !== 'string') {
    throw new PrefSearchError('invalid-catalog', 'readCatalog takes text. Give parsed items to createCatalog.');
  }
  return createCatalog(parseJson(text, 'The catalog'), schema);
}

function checkList(json: unknown): unknown[] {
  if (Array.isArray(json) && (json.length === 0 || json.some(isRecord))) {
    checkSize(json.length);
    return json;
  }
  const inner = isRecord(json) && Object.keys(json).find((key) => Array.isArray(json[key]));
  throw new PrefSearchError(
    'invalid-catalog',
    `The catalog is ${quote(json)}, not a list of items. ` +
      (inner ? `Give the list under ${quote(inner)} alone.` : 'Give a JSON array with one object for each item.'),
  );
}

function checkSize(rows: number): void {
  if (rows <= MOST_ROWS) return;
  throw new PrefSearchError('too-large', `The catalog has ${rows} rows, and the limit is ${MOST_ROWS}. Split it.`);
}

function checkKind({ kind, attributes }: ResolvedSchema): void {
  const categories = Object.keys(attributes).filter((name) => attributes[name]!.type === 'category');
  if (kind === undefined || categories.includes(kind)) return;
  throw new PrefSearchError(
    'invalid-schema',
    `The schema has ${quote(kind)} as "kind". Give the name of a category attribute: ${listOf(categories)}.`,
  );
}

function isSoldOut(raw: unknown): boolean {
  return boolean.read(raw) === false || (number.read(raw, {}) ?? 1) <= 0;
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

import { listOf, PrefSearchError, quote } from '../errors.js';
import { fieldsOf } from '../inference/fields.js';
import { completeSchema } from '../inference/infer.js';
import { inferNesting } from '../inference/roles.js';
import { firstRows } from '../ranking/row-lists.js';
import { Selection } from '../ranking/selection.js';
import { stockOf } from '../reading/stock.js';
import { readText } from '../reading/text.js';
import { unwrap } from '../reading/unwrap.js';
import { type Attribute, UNKNOWN } from './attribute.js';
import { soldOutIn } from './availability.js';
import { readColumn } from './columns.js';
import { assignIds } from './ids.js';
import { checkLimit } from './limits.js';
import { Rows } from './rows.js';
import { checkSchema, type ResolvedSchema, type Schema } from './schema.js';
import { type Warning, warnOf } from './warnings.js';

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

  /** @internal */
  constructor(json: unknown, schema: unknown, warnings: Warning[]) {
    const own = checkSchema(schema ?? {});
    const records = unwrap(json, own.items, warnings);
    const fields = fieldsOf(records, false);
    const { items, roles, attributes } = stockOf(records, fields, warnings);
    const nesting = roles
      ? { variants: roles.variants, group: undefined }
      : (own.variants ?? own.group) === undefined && inferNesting(items, fields);
    const given = { ...roles, ...own, ...nesting };
    this.rows = new Rows(items, given);
    checkLimit('rows', this.rows.count);
    this.size = this.rows.items.length;
    this.rowCount = this.rows.count;
    this.schema = completeSchema(
      given,
      this.rows,
      attributes,
      warnings,
      this.rows.items === records ? fields : undefined,
    );
    checkKind(this.schema);

    const named = assignIds(this.rows.items, this.schema.id);
    this.ids = named.ids;
    this.itemById = named.itemById;
    this.warnings = [...warnings, ...named.warnings];
    this.attributes = Object.entries(this.schema.attributes).map(([name, attributeSchema]) => {
      const misread: unknown[] = [];
      const attribute = readColumn(name, attributeSchema, this.rows, misread);
      this.warnings.push(...columnWarnings(attribute, misread));
      return attributeSchema.type === 'hours' ? { ...attribute, clock: { timeZone: this.schema.timeZone } } : attribute;
    });
    const { available } = this.schema;
    this.soldOut = available === undefined ? undefined : soldOutIn(this.rows.tallyOf(available));
    this.rows.forgetTallies();
  }

  /** @internal The same items with other columns. */
  withAttributes(attributes: Attribute[]): Catalog {
    return Object.assign(Object.create(Object.getPrototypeOf(this)) as Catalog, this, { attributes });
  }

  /** @internal All of its rows. */
  select(): Selection {
    return new Selection(this, firstRows(this.rowCount));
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

/** Reads parsed JSON: a list of items, a wrapper around one, an object keyed by id, or GeoJSON. Whatever `schema` leaves out is inferred from all of them. */
export function createCatalog(json: unknown, schema?: Schema): Catalog {
  return new Catalog(json, schema, []);
}

/** Reads the text of a file: JSON, JSON Lines, GeoJSON, CSV or TSV. Errors start with `subject`. */
export function readCatalog(text: string, schema?: Schema, subject = 'The catalog'): Catalog {
  if (typeof text !== 'string') {
    throw new PrefSearchError('invalid-catalog', 'readCatalog takes text. Give parsed items to createCatalog.');
  }
  const warnings: Warning[] = [];
  return new Catalog(readText(text, subject, warnings), schema, warnings);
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

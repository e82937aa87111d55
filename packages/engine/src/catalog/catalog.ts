import { listOf, PrefSearchError, quote } from '../errors.js';
import { firstRows } from '../ranking/row-lists.js';
import { Selection } from '../ranking/selection.js';
import type { Attribute } from './attribute.js';
import type { CatalogParts } from './create-catalog.js';
import type { Ids } from './ids.js';
import type { Rows } from './rows.js';
import type { ResolvedSchema } from './schema.js';
import type { Warning } from './warnings.js';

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
  /** @internal */
  readonly ids: Ids;

  /** @internal */
  constructor({ rows, schema, warnings, attributes, soldOut, ids }: CatalogParts) {
    this.rows = rows;
    this.size = rows.items.length;
    this.rowCount = rows.count;
    this.schema = schema;
    this.warnings = warnings;
    this.attributes = attributes;
    this.soldOut = soldOut;
    this.ids = ids;
  }

  /** @internal A row's item and variant, as a result gives them out. */
  recordsOf(row: number): { item: object; variant?: object } {
    const variant = this.rows.variants[row];
    return { item: this.rows.items[this.rows.itemOf[row]!]!, ...(variant && { variant }) };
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
    const id = this.ids.list[item]!;
    return this.rows.variants[row] ? { id, variantIndex: row - this.rows.firstRow[item]! } : { id };
  }

  /** @internal A stored state may name an item or a variant that is gone. */
  findRow({ id, variantIndex = 0 }: ItemRef): number | undefined {
    const item = this.ids.itemOf(id);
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

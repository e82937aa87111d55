import { Catalog } from '../catalog/catalog.js';
import { type CatalogParts, partsFrom } from '../catalog/create-catalog.js';
import { Ids } from '../catalog/ids.js';
import { type Family, Rows } from '../catalog/rows.js';
import { isContextual } from '../context/context.js';
import { PrefSearchError } from '../errors.js';
import { checkPreferences, type Preference } from '../preferences/preference.js';
import { filtered } from '../ranking/ranking.js';
import { namedFieldsOf } from './named-fields.js';

/** A catalog that gives out only the fields that its schema names. */
class Published extends Catalog {
  readonly trim = namedFieldsOf(this.schema);

  override recordsOf(row: number): { item: object; variant?: object } {
    const { item, variant } = super.recordsOf(row);
    return { item: this.trim(item), ...(variant && { variant: this.trim(variant) }) };
  }
}

/**
 * The catalog that visitors may know of. Rows that the owner's filter leaves out are not in it at all, so no id, count,
 * range or completion can betray them. Warnings quote values, and are left out too.
 */
export function published(catalog: Catalog, filter: unknown = []): Catalog {
  const checked = checkOwnersFilter(catalog, filter);
  const parts = checked.length > 0 ? narrowed(catalog, checked) : catalog;
  return new Published({ ...parts, warnings: [] });
}

export function checkOwnersFilter(catalog: Catalog, filter: unknown): Preference[] {
  const checked = checkPreferences(catalog, filter, 'The filter');
  const moving = checked.find(({ attribute, op }) => op !== 'matches' && isContextual(catalog.attribute(attribute)));
  if (!moving) return checked;
  throw new PrefSearchError(
    'invalid-option',
    `The server's filter is on "${moving.attribute}", which depends on the visitor's place or time. Put that in the page's "filter".`,
  );
}

function narrowed(catalog: Catalog, filter: Preference[]): CatalogParts {
  const { rows, schema } = catalog;
  const families = new Map<string, Family>();
  for (const row of filtered(catalog, filter).rows) {
    const { item, variant } = catalog.recordsOf(row);
    const id = catalog.ids.list[rows.itemOf[row]!]!;
    // A group's item is its first row, which may be one that is left out.
    if (!families.has(id)) families.set(id, [schema.group === undefined ? item : variant!, []]);
    if (variant) families.get(id)![1].push(variant);
  }
  return partsFrom(new Rows([], schema, [...families.values()]), schema, Ids.of([...families.keys()]), []);
}

import { createHash } from 'node:crypto';
import { type Attribute, type Catalog, nameOf, type StoredRow } from '@pref-search/engine/store';
import type { Json } from './cluster.js';

/*
 * Version 1 of an index: one document a row, and one with the digest. Fields are named by the attribute's place in the
 * schema, so no name from a catalog is ever part of a mapping or a query.
 */
export const VERSION = 1;
/** How often a busy server looks where the alias points. An index outlives its alias by a few times this. */
export const RECHECK_MS = 500;
export const DIGEST_ID = 'digest';
/** In a set's field: the list is empty, which is not the same as unknown. */
export const NO_LABEL = -1;
const LONGEST_NAME = 1000;

const fieldAt = (place: number) => `a${place}`;
export const fieldOf = ({ attributes }: Catalog, { name }: Attribute): string =>
  fieldAt(attributes.findIndex((one) => one.name === name));
export const longitudeOf = (field: string): string => `${field}_lon`;
/** An id can be longer than a keyword may be. */
export const keyOf = (id: string): string =>
  id.length < 100 ? id : createHash('sha256').update(id).digest('hex').padEnd(100, '#');

export function mappingOf(catalog: Catalog): Json {
  const words = { type: 'text', analyzer: 'whitespace', index_options: 'docs', norms: false };
  const columns = catalog.attributes.flatMap((attribute) => {
    const field = fieldOf(catalog, attribute);
    const fields = attribute.schema.type === 'location' ? [field, longitudeOf(field)] : [field];
    return fields.map((name) => [name, { type: attribute.kind === 'number' ? 'double' : 'integer' }]);
  });
  return {
    _meta: { prefSearch: VERSION },
    dynamic: false,
    _source: { includes: ['json'] },
    properties: {
      row: { type: 'integer' },
      // No row has this, as no row has a distance until there is a position.
      nowhere: { type: 'double' },
      item: { type: 'integer' },
      id: { type: 'keyword', doc_values: false },
      soldOut: { type: 'boolean' },
      isDigest: { type: 'boolean' },
      name: { type: 'keyword', doc_values: false },
      nameWords: words,
      text: words,
      ...Object.fromEntries(columns),
    },
  };
}

/** The two lines of a bulk request. An item's rows share a shard, so that shards can count items on their own. */
export function linesOf(part: Catalog, row: number, stored: StoredRow, text: string): [Json, Json] {
  const [id, name] = [keyOf(stored.id), nameOf(part, row).slice(0, LONGEST_NAME)];
  const document: Json = {
    row: stored.row,
    item: stored.itemPlace,
    id,
    soldOut: stored.soldOut,
    name,
    nameWords: name,
    text,
    json: JSON.stringify(stored),
  };
  stored.values.forEach((value, at) => {
    if (value === null) return;
    const field = fieldAt(at);
    if (part.attributes[at]!.schema.type === 'location')
      [document[field], document[longitudeOf(field)]] = value as number[];
    else document[field] = Array.isArray(value) && value.length === 0 ? NO_LABEL : value;
  });
  return [{ create: { _id: `${stored.variantIndex ?? 0}:${id}`, routing: id } }, document];
}

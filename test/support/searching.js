import assert from 'node:assert/strict';
import { createCatalog, createSearch, itemAt } from '@pref-search/engine';

export const wish = (attribute, op, value, more) => ({ attribute, op, ...(value !== undefined && { value }), ...more });
export const must = (attribute, op, value, more) => wish(attribute, op, value, { strength: 'must', ...more });
export const ids = (results) => results.map(({ id }) => id);

/** A search that shows every item, with the preferences already stated. */
export function searchOf(items, preferences = [], { schema, ...options } = {}) {
  const catalog = Array.isArray(items) ? createCatalog(items, schema) : items;
  const search = createSearch(catalog, { candidates: Math.max(1, catalog.size), ...options });
  for (const preference of preferences) search.prefer(preference);
  return search;
}

export const rankedIds = (...given) => ids(searchOf(...given).view().candidates);

export function assertRefuses(call, code, message) {
  assert.throws(call, (error) => {
    assert.equal(error.code, code, error.message);
    assert.match(error.message, message);
    return true;
  });
}

export function assertNear(actual, expected, margin = 1e-9) {
  assert.ok(Math.abs(actual - expected) <= margin, `${actual} is not within ${margin} of ${expected}`);
}

/** One attribute of every row, as it was read. */
export const columnOf = (catalog, name) =>
  Array.from({ length: catalog.rowCount }, (_, row) => itemAt(catalog, row).values[name]);
export const warningsOf = ({ warnings }) => warnings.map(({ code }) => code);

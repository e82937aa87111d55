import { create, insertMultiple, search } from '@orama/orama';
import itemsjs from 'itemsjs';
import { createCatalog, createSearch } from 'pref-search/engine';

/*
 * Each library loads parsed items, and answers a query with the number of items that meet all of it.
 * A query is a list of preferences. The peers filter by them, sort by the first number, and count every facet.
 */

const PAGE = 6;
const isBound = ({ op }) => op === 'atMost' || op === 'atLeast';
const namesOf = ({ attributes }, ...types) =>
  Object.keys(attributes).filter((name) => types.includes(attributes[name].type));

export const ours = (items, schema) => {
  const catalog = createCatalog(items, schema);
  return (query, strategy) => {
    const visit = createSearch(catalog, { strategy });
    for (const preference of query) visit.prefer(preference);
    return visit.view().fullMatches;
  };
};

export const peers = {
  ItemsJS(items, schema) {
    const [sorted] = namesOf(schema, 'number');
    const facets = namesOf(schema, 'category', 'set').map((name) => [name, { size: 10, conjunction: true }]);
    const engine = itemsjs(items, {
      native_search_enabled: false,
      sortings: { best: { field: sorted, order: 'asc' } },
      aggregations: Object.fromEntries(facets),
    });
    return (query) => {
      // It has no numeric filter, and its counts are wrong under a `filter` function.
      const bounds = query.filter(isBound);
      const meets = (item) =>
        bounds.every(({ attribute, op, value }) =>
          op === 'atMost' ? item[attribute] <= value : item[attribute] >= value,
        );
      const ids = bounds.length > 0 ? items.filter(meets).map(({ id }) => id) : undefined;
      const filters = {};
      for (const { attribute, value } of query.filter((one) => !isBound(one))) (filters[attribute] ??= []).push(value);
      return engine.search({ per_page: PAGE, sort: 'best', ids, filters }).pagination.total;
    };
  },

  Orama(items, schema) {
    const [sorted, ...unsorted] = namesOf(schema, 'number');
    const TYPES = { number: 'number', category: 'enum', set: 'enum[]' };
    const types = Object.entries(schema.attributes).map(([name, { type }]) => [name, TYPES[type]]);
    const engine = create({ schema: Object.fromEntries(types), sort: { unsortableProperties: unsorted } });
    insertMultiple(engine, items);
    const facets = Object.fromEntries(namesOf(schema, 'category', 'set').map((name) => [name, {}]));
    const OPS = { atMost: 'lte', atLeast: 'gte', is: 'eq', has: 'containsAll' };
    return (query) => {
      const where = query.map(({ attribute, op, value }) => [attribute, { [OPS[op]]: op === 'has' ? [value] : value }]);
      return search(engine, { where: Object.fromEntries(where), facets, sortBy: { property: sorted }, limit: PAGE })
        .count;
    };
  },
};

import {
  openBeliefs,
  type Ranking,
  type RowList,
  SHORT_LIST,
  slotLeaders,
  slotPreference,
  testsOf,
  uniformChances,
} from '@pref-search/engine/store';
import type { Json } from './cluster.js';
import { fieldOf } from './layout.js';
import { allOf, anyOf, bare, bySum, passing, rowsIn, scored } from './queries.js';

/** Of one attribute, the commonest. */
const MOST_LABELS = 200;
/** For each slot, ties are broken among this many rows of a shard. Half the catalog may cost the same. */
const MOST_TIED = 100;
/** Under `indices.query.bool.max_clause_count`, and few enough for their rows to be fetched at once. */
const MOST_SLOTS = 800;

/** The search for the best rows of each hidden preference that the best rows overall do not cover, if there is one. */
export function openSlotSearch(
  ranking: Ranking,
  head: RowList,
  query: Json,
): { search: Json; rowsIn(answer: Json): number[] } | undefined {
  const { catalog, order } = ranking;
  const leadersOf = slotLeaders(order, head);
  const best = {
    top_hits: bare([{ _score: 'desc' }, ...bySum(catalog, order.ties), { row: 'asc' }], SHORT_LIST.bySlot),
  };
  const cheapest = { sampler: { shard_size: MOST_TIED }, aggs: { best } };
  let room = MOST_SLOTS;
  const parts = openBeliefs(ranking, uniformChances).flatMap(
    ({ attribute, chances }): { filter: Json; buckets: Json }[] => {
      const open = leadersOf(attribute).flatMap((rows, slot) =>
        rows.length < SHORT_LIST.bySlot && chances[slot]! > 0 ? slot : [],
      );
      if (attribute.kind !== 'number') open.sort((a, b) => attribute.labelCounts[b]! - attribute.labelCounts[a]!);
      const slots = open.slice(0, Math.min(MOST_LABELS, room));
      room -= slots.length;
      if (slots.length === 0) return [];
      if (attribute.kind === 'number') {
        const filters = testsOf(
          catalog,
          slots.map((slot) => slotPreference(attribute, slot)),
        ).map((test) => passing(catalog, test));
        return [{ filter: anyOf(filters), buckets: { filters: { filters } } }];
      }
      const field = fieldOf(catalog, attribute);
      return [
        {
          filter: { terms: { [field]: slots } },
          buckets: { terms: { field, include: slots, size: slots.length, collect_mode: 'depth_first' } },
        },
      ];
    },
  );
  if (parts.length === 0) return undefined;
  return {
    search: {
      query: scored(catalog, allOf([query, anyOf(parts.map(({ filter }) => filter))]), order),
      size: 0,
      aggs: Object.fromEntries(parts.map(({ buckets }, at) => [at, { ...buckets, aggs: { cheapest } }])),
    },
    rowsIn: ({ aggregations }) =>
      Object.values<Json>(aggregations).flatMap(({ buckets }) =>
        buckets.flatMap((bucket: Json) => rowsIn(bucket.cheapest.best)),
      ),
  };
}

import { type Catalog, type RankOrder, type Summand, type Test, UNKNOWN } from '@pref-search/engine/store';
import type { Json } from './cluster.js';
import { fieldOf } from './layout.js';
import { paramsOf, script } from './scripts.js';

export const allOf = (filter: Json[]): Json => ({ bool: { filter } });
export const anyOf = (should: Json[], least = 1): Json => ({ bool: { should, minimum_should_match: least } });
export const not = (query: Json): Json => ({ bool: { must_not: query } });
export const NOTHING = { match_none: {} };
export const IS_A_ROW = not({ term: { isDigest: true } });

/** Above 0 for the rows that fail a test. */
export function failing({ attribute, condition, met }: Test): Summand {
  const cost =
    condition.shape === 'slope'
      ? undefined
      : condition.shape === 'near'
        ? { ...condition, shape: 'bound' as const }
        : condition;
  return { attribute, cost, unknown: 1 - met[UNKNOWN]!, weight: 1 };
}

/** The rows that pass a test. */
export function passing(catalog: Catalog, test: Test): Json {
  const { attribute, condition, met } = test;
  if (attribute.schema.type === 'location')
    return { script: { script: script('sumIs', { summands: paramsOf(catalog, [failing(test)]), sum: 0 }) } };
  const field = fieldOf(catalog, attribute);
  const isKnown = { exists: { field } };
  let query: Json = isKnown;
  if (condition.shape === 'named') {
    const { wanted, needed, named } = condition;
    const holdsAny = { terms: { [field]: [...named] } };
    if (!wanted) query = allOf([isKnown, not(holdsAny)]);
    else if (needed === 1) query = holdsAny;
    else query = named.size < needed ? NOTHING : allOf([...named].map((label) => ({ term: { [field]: label } })));
  } else if (condition.shape !== 'slope') {
    const { low, high, open } = condition;
    query = {
      range: {
        [field]: {
          ...(low > -Infinity && { [open ? 'gt' : 'gte']: low }),
          ...(high < Infinity && { [open ? 'lt' : 'lte']: high }),
        },
      },
    };
  }
  return met[UNKNOWN] ? anyOf([query, not(isKnown)]) : query;
}

export function holdingWord(field: string, word: string): Json {
  return { wildcard: { [field]: `*${word.replace(/[*?\\]/g, '\\$&')}*` } };
}

/** By a sum, as a double. A score is a float, and would make near costs equal. */
export function bySum(catalog: Catalog, summands: readonly Summand[]): Json[] {
  return summands.length === 0
    ? []
    : [{ _script: { type: 'number', script: script('sum', { summands: paramsOf(catalog, summands) }) } }];
}

export function inOrder(catalog: Catalog, { summands, ties }: RankOrder): Json[] {
  return [...bySum(catalog, summands), ...bySum(catalog, ties), { row: 'asc' }];
}

/** Scores each row once, for all the buckets that it falls in. */
export function scored(catalog: Catalog, query: Json, { summands }: RankOrder): Json {
  return { script_score: { query, script: script('score', { summands: paramsOf(catalog, summands) }) } };
}

/** Hits with nothing but their sort values, the last of which is the row. */
export const bare = (sort: Json[], size: number): Json => ({ size, sort, _source: false, stored_fields: '_none_' });
export const rowsIn = ({ hits }: Json): number[] => hits.hits.map(({ sort }: Json) => sort.at(-1));

/** Counts items exactly, where `cardinality` would estimate. */
export const ITEM_COUNT = {
  items: {
    scripted_metric: {
      init_script: 'state.items = new BitSet()',
      map_script: "state.items.set((int) doc['item'].value)",
      combine_script: 'return state.items.cardinality()',
      reduce_script: 'long sum = 0; for (count in states) if (count != null) sum += count; return sum',
    },
  },
};

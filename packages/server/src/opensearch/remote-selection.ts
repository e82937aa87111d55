import {
  type Failure,
  FORGIVABLE,
  type GridSide,
  type LabelAttribute,
  type NumberAttribute,
  type Ranking,
  type RankOrder,
  type RowList,
  samplePlaces,
  Selection,
  summandAt,
  type Test,
  wordsIn,
} from '@pref-search/engine/store';
import { failure, type Json } from './cluster.js';
import { type Inquiry, MOST_HITS } from './inquiry.js';
import { fieldOf, NO_LABEL } from './layout.js';
import { openSlotSearch } from './open-slots.js';
import {
  allOf,
  anyOf,
  bare,
  failing,
  holdingWord,
  inOrder,
  ITEM_COUNT,
  not,
  passing,
  rowsIn,
  scored,
} from './queries.js';
import type { RemoteCatalog } from './remote-catalog.js';
import { paramsOf, script, sourceOf } from './scripts.js';

/** Under `search.max_buckets`. */
const MOST_BUCKETS = 60_000;
/** Rows to a stretch, when they are found by their place. */
const STRETCH = 8192;

/** A selection of all rows in the cluster. `rows` are those of them that have been fetched. */
export class RemoteSelection extends Selection {
  declare readonly catalog: RemoteCatalog;

  constructor(
    catalog: RemoteCatalog,
    rows: RowList,
    readonly filters: Json[],
  ) {
    super(catalog, rows);
  }

  override where(tests: readonly Test[]): Selection {
    return this.#narrowed(
      super.where(tests),
      tests.map((test) => passing(this.catalog, test)),
    );
  }

  override holding(text: string): Selection {
    const everything = this.catalog.select() as RemoteSelection;
    const queries = wordsIn(text).map((word) => {
      const exact = holdingWord('text', word);
      return FORGIVABLE.test(word) && everything.#narrowed(everything, [exact]).isEmpty()
        ? { fuzzy: { text: { value: word, fuzziness: 1, prefix_length: 1, rewrite: 'constant_score' } } }
        : exact;
    });
    return this.#narrowed(this, queries);
  }

  override apartFrom(taken: readonly number[]): Selection {
    const item = taken.map((row) => this.catalog.stored[row]!.itemPlace);
    return taken.length === 0 ? this : this.#narrowed(super.apartFrom(taken), [not({ terms: { item } })]);
  }

  override inStock(): Selection {
    return this.catalog.soldOut ? this.#narrowed(super.inStock(), [{ term: { soldOut: false } }]) : this;
  }

  override has(row: number): boolean {
    return super.has(row) && !this.#narrowed(this, [{ term: { row: this.catalog.stored[row]!.row } }]).isEmpty();
  }

  override isEmpty(): boolean {
    return this.count() === 0;
  }

  /** Until the answer is there, it guesses that there are some. */
  override count(): number {
    const answer = this.#inquiry.ask({ query: this.#query, size: 0, track_total_hits: true, ...this.#countingItems });
    return answer ? (answer.aggregations?.items.value ?? answer.hits.total.value) : 1;
  }

  override countFullMatches({ terms }: Ranking): number {
    return this.where(terms).count();
  }

  override countByLabel(attribute: LabelAttribute): Uint32Array {
    const counts = new Uint32Array(attribute.labels.length);
    const labels = {
      terms: { field: fieldOf(this.catalog, attribute), size: Math.min(MOST_BUCKETS, counts.length + 1) },
    };
    for (const { key, doc_count: rows } of this.#buckets(labels)) if (key !== NO_LABEL) counts[key] = rows;
    return counts;
  }

  override countByBar(attribute: NumberAttribute, borders: readonly number[]): Uint32Array {
    // A range leaves its upper end out, where a bar takes it in.
    const ends = [undefined, ...borders.map(justAbove), undefined];
    const ranges = ends.slice(1).map((to, bar) => ({ from: ends[bar] ?? -Number.MAX_VALUE, to }));
    const source = attribute.points
      ? { script: script('amount', { source: sourceOf(this.catalog, attribute) }) }
      : { field: fieldOf(this.catalog, attribute) };
    const counts = new Uint32Array(ranges.length);
    counts.set(this.#buckets({ range: { ...source, ranges }, ...this.#countingItems }).map(itemsIn));
    return counts;
  }

  override failures(musts: readonly Test[][]): Failure[] {
    const each = musts.map((tests) => allOf(tests.map((test) => passing(this.catalog, test))));
    const should = each.map((filter) => ({ constant_score: { filter } }));
    const most = this.#inquiry.need({ query: { bool: { filter: this.filters, should } }, size: 1, _source: false }).hits
      .max_score;
    if (most === null) return [];
    const failed = script('failures', { musts: musts.map((tests) => paramsOf(this.catalog, tests.map(failing))) });
    const { sets } = this.#inquiry.need({
      query: allOf(most > 0 ? [...this.filters, anyOf(each, most)] : this.filters),
      size: 0,
      aggs: {
        sets: { terms: { script: failed, size: MOST_BUCKETS, shard_size: MOST_BUCKETS }, ...this.#countingItems },
      },
    }).aggregations;
    if (sets.sum_other_doc_count > 0) throw failure({ type: `more than ${MOST_BUCKETS} ways to relax` });
    return sets.buckets.map((set: Json) => ({ places: set.key.trim().split(' ').map(Number), count: itemsIn(set) }));
  }

  override standingOf(row: number, { order, costs, wishes }: Ranking): { ahead: number; level: number } {
    const { catalog } = this;
    const [summands, ties] = [paramsOf(catalog, order.summands), paramsOf(catalog, order.ties)];
    const tie = order.ties.reduce((sum, summand) => sum + summandAt(summand, summand.attribute.codes[row]!), 0);
    const isAhead = {
      script: {
        script: script('isAhead', { summands, ties, first: order.first[row], tie, row: catalog.stored[row]!.row }),
      },
    };
    const isLevel = {
      script: { script: script('sumIs', { summands: summands.slice(0, wishes.length), sum: costs[row] }) },
    };
    const inStock = { term: { soldOut: false } };
    this.#inquiry.needAll();
    return {
      ahead: this.#narrowed(this, [(catalog.soldOut?.[row] ? anyOf : allOf)([inStock, isAhead])]).count(),
      level: this.#narrowed(this, [isLevel]).count(),
    };
  }

  override best(order: RankOrder, count: number): number[] {
    const size = Math.min(MOST_HITS, Math.max(count, this.#inquiry.head));
    return this.#local(this.#firstItems(this.#query, inOrder(this.catalog, order), size)).slice(0, count);
  }

  override sample(count: number): RowList {
    const { aggregations } = this.#inquiry.need({
      query: this.#query,
      size: 0,
      aggs: { stretches: { histogram: { field: 'row', interval: STRETCH, min_doc_count: 1 } } },
    });
    const stretches: Json[] = aggregations.stretches.buckets;
    const total = stretches.reduce((sum, { doc_count: rows }) => sum + rows, 0);
    let [at, before] = [0, 0];
    const rows = Array.from(samplePlaces(total, Math.min(count, total)), (place) => {
      while (place >= before + stretches[at]!.doc_count) before += stretches[at++]!.doc_count;
      const { key: start, doc_count: held } = stretches[at]!;
      if (held === Math.min(STRETCH, this.#inquiry.shelf.digest.rowCount - start)) return start + place - before;
      const query = allOf([...this.filters, { range: { row: { gte: start, lt: start + STRETCH } } }]);
      const answer = this.#inquiry.ask({ query, from: place - before, ...bare([{ row: 'asc' }], 1) });
      return answer ? rowsIn(answer)[0]! : NaN;
    });
    this.#inquiry.needAll();
    return Uint32Array.from(this.#local(rows));
  }

  override named(text: string, count: number): number[] {
    const holding = [...this.filters, ...wordsIn(text).map((word) => holdingWord('nameWords', word))];
    const first = (query: Json) => this.#firstItems(allOf([...holding, query]), [{ row: 'asc' }], count);
    const starting = first({ prefix: { name: text } });
    return this.#local(
      starting.length === count ? starting : [...starting, ...first(not({ prefix: { name: text } }))].slice(0, count),
    );
  }

  override shortList(ranking: Ranking): RowList {
    const { order, available } = ranking;
    const best = available.best(order, this.#inquiry.head);
    const head = Uint32Array.from(best.filter((row) => super.has(row))).sort();
    const open =
      best.length < this.#inquiry.head && !this.#inquiry.hasVariants
        ? undefined
        : openSlotSearch(ranking, head, this.#query);
    const others = open ? this.#local(open.rowsIn(this.#inquiry.need(open.search))) : [];
    return Uint32Array.from(new Set([...head, ...others])).sort();
  }

  override spreadOver({ order }: Ranking, sides: readonly GridSide[]): RowList {
    const { catalog } = this;
    const [x, y] = sides.map(({ attribute, low, high, cells }) => [
      ...sourceOf(catalog, attribute),
      low,
      high - low || 1,
      cells,
    ]);
    const query = allOf([...this.filters, { exists: { field: x![0] } }, { exists: { field: y![0] } }]);
    const best = { top_hits: bare([{ _score: 'desc' }, { row: 'asc' }], 1) };
    const cells = { terms: { script: script('cell', { x, y }), value_type: 'long', size: MOST_HITS }, aggs: { best } };
    const { aggregations } = this.#inquiry.need({ query: scored(catalog, query, order), size: 0, aggs: { cells } });
    return Uint32Array.from(this.#local(aggregations.cells.buckets.flatMap((cell: Json) => rowsIn(cell.best))));
  }

  get #inquiry(): Inquiry {
    return this.catalog.inquiry;
  }

  get #query(): Json {
    return allOf(this.filters);
  }

  get #countingItems(): Json {
    return this.#inquiry.hasVariants ? { aggs: ITEM_COUNT } : {};
  }

  #narrowed({ rows }: Selection, filters: Json[]): RemoteSelection {
    return new RemoteSelection(this.catalog, rows, [...this.filters, ...filters]);
  }

  #buckets(aggregation: Json): Json[] {
    return (
      this.#inquiry.ask({ query: this.#query, size: 0, aggs: { all: aggregation } })?.aggregations.all.buckets ?? []
    );
  }

  /** The first row of each of the first items. */
  #firstItems(query: Json, sort: Json[], size: number): number[] {
    return rowsIn(
      this.#inquiry.need({
        query,
        ...bare(sort, size),
        track_total_hits: false,
        ...(this.#inquiry.hasVariants && { collapse: { field: 'item' } }),
      }),
    );
  }

  /** From places among all rows to places among those at hand. */
  #local(rows: number[]): number[] {
    this.#inquiry.needRows(rows);
    const places = new Map(this.catalog.stored.map(({ row }, place) => [row, place]));
    return rows.map((row) => places.get(row)!);
  }
}

function itemsIn(bucket: Json): number {
  return bucket.items?.value ?? bucket.doc_count;
}

/** The next double. */
function justAbove(amount: number): number {
  const bits = new BigInt64Array(Float64Array.of(amount + 0).buffer);
  bits[0]! += amount < 0 ? -1n : 1n;
  return new Float64Array(bits.buffer)[0]!;
}

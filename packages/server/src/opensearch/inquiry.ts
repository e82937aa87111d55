import { type Digest, type ItemRef, type StoredRow } from '@pref-search/engine/store';
import { type Cluster, failure, type Json } from './cluster.js';
import { keyOf } from './layout.js';
import { allOf, anyOf } from './queries.js';

/** OpenSearch's `index.max_result_window`. */
export const MOST_HITS = 10_000;

/** One index, as far as visitors may know it. */
export interface Shelf {
  cluster: Cluster;
  index: string;
  digest: Digest;
  /** Every search has these. */
  filters: Json[];
}

/** Thrown to stop a run that cannot go on without an answer. */
const NOT_YET = new Error('An answer is still to come.');

/**
 * What one request has asked of the cluster. The engine is synchronous and pure, so it is simply run again: each run
 * notes what it lacks, all of that is fetched at once, and the run that lacks nothing gives the result.
 */
export class Inquiry {
  readonly rows = new Map<number, StoredRow>();
  readonly #answers = new Map<string, Json>();
  readonly #searches = new Map<string, Json>();
  readonly #missingRows = new Set<number>();
  readonly #missingIds = new Set<string>();
  readonly #askedIds = new Set<string>();

  constructor(
    readonly shelf: Shelf,
    /** How many of the best rows to fetch at least. */
    readonly head: number,
  ) {}

  get hasVariants(): boolean {
    const { size, rowCount } = this.shelf.digest;
    return size !== rowCount;
  }

  get isWaiting(): boolean {
    return this.#searches.size + this.#missingRows.size + this.#missingIds.size > 0;
  }

  /** For cheap searches, which a run can go on without, so that many are sent together. */
  ask(search: Json): Json | undefined {
    const key = JSON.stringify(search);
    if (!this.#answers.has(key)) this.#searches.set(key, search);
    return this.#answers.get(key);
  }

  /** For costly searches. They are not sent while they may rest on a guess. */
  need(search: Json): Json {
    const answer = this.#answers.get(JSON.stringify(search)) ?? (this.isWaiting ? undefined : this.ask(search));
    if (!answer) throw NOT_YET;
    return answer;
  }

  needRows(rows: readonly number[]): void {
    for (const row of rows) if (!this.rows.has(row)) this.#missingRows.add(row);
    if (this.#missingRows.size > 0) throw NOT_YET;
  }

  needAll(): void {
    if (this.isWaiting) throw NOT_YET;
  }

  askFor({ id }: ItemRef): void {
    if (!this.#askedIds.has(id)) this.#missingIds.add(id);
  }

  async fetch(): Promise<void> {
    const { cluster, index, filters } = this.shelf;
    const [searches, rows, ids] = [[...this.#searches], [...this.#missingRows], [...this.#missingIds]];
    const wanted = anyOf([{ terms: { row: rows } }, { terms: { id: ids.map((id) => keyOf(String(id))) } }]);
    const documents = { query: allOf([...filters, wanted]), size: MOST_HITS, sort: ['_doc'], track_total_hits: true };
    const answers = await cluster.search(index, [
      ...searches.map(([, search]) => search),
      ...(rows.length + ids.length > 0 ? [documents] : []),
    ]);
    searches.forEach(([key], at) => this.#answers.set(key, answers[at]!));
    const found = answers[searches.length]?.hits;
    if (found?.total.value > MOST_HITS) throw failure({ type: `more than ${MOST_HITS} rows for one view` });
    for (const hit of found?.hits ?? []) {
      const stored = JSON.parse(hit._source.json) as StoredRow;
      this.rows.set(stored.row, stored);
    }
    for (const id of ids) this.#askedIds.add(id);
    for (const list of [this.#searches, this.#missingRows, this.#missingIds]) list.clear();
  }
}

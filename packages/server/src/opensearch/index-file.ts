import { stat } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { PrefSearchError, type Schema, type Warning } from '@pref-search/engine';
import { type Catalog, Digester, quote, textsOf } from '@pref-search/engine/store';
import { openSchema, refusing } from '../files.js';
import { catalogParts } from './catalog-parts.js';
import { Cluster, type ClusterOptions, failure, type Json } from './cluster.js';
import { DIGEST_ID, linesOf, mappingOf, RECHECK_MS } from './layout.js';

/** About 5 MB. `http.max_content_length` is 100 MB, and 10 MB on some hosted clusters. */
const BULK_CHARACTERS = 5e6;
const MOST_TRIES = 8;
const PATIENT = { requestTimeout: 3_600_000, maxRetries: 0 };

export interface IndexOptions extends ClusterOptions {
  /** The object, or the path of its file. What it leaves out is inferred from the first part. */
  schema?: string | Schema;
  /** One for each data node by default. */
  shards?: number;
  /** How many characters of the file are read at a time. 32 million by default. */
  partSize?: number;
  /** Stops the work, and deletes what it has written. */
  signal?: AbortSignal;
  onProgress?(share: number, rows: number): void;
}

export interface IndexReport {
  index: string;
  size: number;
  warnings: Warning[];
}

/** Streams a file into a new index. Searches move to it only when all of it has arrived, and older ones are then deleted. */
export async function indexFile(file: string, url: string, options: IndexOptions = {}): Promise<IndexReport> {
  const { size: bytes } = await stat(file).catch(refusing('read', file));
  const schema = await openSchema(options.schema);
  const cluster = await Cluster.at(url, options);
  const index = `${cluster.alias}-${Date.now()}`;
  let isDisposable = false;
  try {
    await ownIndexes(cluster);
    const shards = options.shards ?? (await cluster.send('GET', '/_cluster/health')).number_of_data_nodes;
    const [digester, warnings, writer] = [new Digester(), [] as Warning[], new Writer(cluster, index, options.signal)];
    let before = 0;
    for await (const { part, bytesRead } of catalogParts(file, schema, options.partSize ?? 32e6, warnings)) {
      if (!isDisposable) {
        isDisposable = true;
        const settings = { number_of_shards: shards, number_of_replicas: 0, refresh_interval: -1 };
        await cluster.send('PUT', `/${index}`, { settings, mappings: mappingOf(part) }, PATIENT);
      }
      await writer.write(part, digester, (share) =>
        options.onProgress?.((before + share * (bytesRead - before)) / bytes, digester.rowCount),
      );
      before = bytesRead;
    }
    if (digester.size === 0)
      throw new PrefSearchError(
        'invalid-catalog',
        `The catalog ${file} has no items, so nothing was replaced. Check the file.`,
      );
    await writer.finish();
    await cluster.send(
      'PUT',
      `/${index}/_doc/${DIGEST_ID}`,
      { isDigest: true, json: JSON.stringify(digester.finish()) },
      PATIENT,
    );
    await makeReady(cluster, index, digester.rowCount + 1);
    options.signal?.throwIfAborted();
    const former = (await ownIndexes(cluster)).filter((other) => other !== index);
    // If the swap's answer is lost, the new index may be the only one there is.
    isDisposable = false;
    const { alias } = cluster;
    const actions = [
      ...former.map((other) => ({ remove: { index: other, alias, must_exist: false } })),
      { add: { index, alias } },
    ];
    await cluster.send('POST', '/_aliases', { actions }, PATIENT);
    if (former.length > 0) {
      await sleep(4 * RECHECK_MS);
      await cluster.send('DELETE', `/${former.join()}?ignore_unavailable=true`, undefined, PATIENT);
    }
    return { index, size: digester.size, warnings };
  } finally {
    if (isDisposable) await cluster.send('DELETE', `/${index}`).catch(() => undefined); // The next run clears it otherwise.
    await cluster.close();
  }
}

/** Those of this name that pref-search made, finished or not. Refuses a name that something else uses. */
async function ownIndexes(cluster: Cluster): Promise<string[]> {
  const { alias } = cluster;
  const isOwn = ([name, { mappings }]: [string, Json]) =>
    mappings._meta?.prefSearch && new RegExp(`^${alias}-\\d{13}$`).test(name);
  const mappingsOf = async (pattern: string) =>
    Object.entries<Json>(await cluster.send('GET', `/${pattern}/_mapping?ignore_unavailable=true`));
  if (!(await mappingsOf(alias)).every(isOwn))
    throw new PrefSearchError(
      'invalid-option',
      `OpenSearch has an index or alias "${alias}" that pref-search did not make. Give another with --name.`,
    );
  return (await mappingsOf(`${alias}-*`)).filter(isOwn).map(([name]) => name);
}

async function makeReady(cluster: Cluster, index: string, documents: number): Promise<void> {
  await cluster.send('POST', `/${index}/_refresh`, undefined, PATIENT);
  const [{ hits }] = (await cluster.search(index, [{ size: 0, track_total_hits: true }])) as [Json];
  if (hits.total.value !== documents) throw failure({ type: `it holds ${hits.total.value} of ${documents} documents` });
  await cluster.send('POST', `/${index}/_flush`, undefined, PATIENT);
  const { number_of_data_nodes: nodes } = await cluster.send('GET', '/_cluster/health');
  await cluster.send('PUT', `/${index}/_settings`, { number_of_replicas: Math.min(1, nodes - 1) }, PATIENT);
  await cluster.send('GET', `/_cluster/health/${index}?wait_for_status=green&timeout=30m`, undefined, PATIENT);
}

/** Sends rows in bulk, and prepares the next request while the cluster works on the last. */
class Writer {
  #lines: string[] = [];
  #characters = 0;
  #sending: Promise<void> = Promise.resolve();

  constructor(
    private readonly cluster: Cluster,
    private readonly index: string,
    private readonly signal?: AbortSignal,
  ) {}

  async write(part: Catalog, digester: Digester, progress: (share: number) => void): Promise<void> {
    const texts = textsOf(part);
    let row = 0;
    for (const stored of digester.add(part)) {
      const lines = linesOf(part, row, stored, texts[part.rows.itemOf[row++]!]!)
        .map((line) => JSON.stringify(line))
        .join('\n');
      this.#lines.push(lines);
      if ((this.#characters += lines.length) < BULK_CHARACTERS) continue;
      await this.#flush();
      progress(row / part.rowCount);
    }
  }

  async finish(): Promise<void> {
    await this.#flush();
    await this.#sending;
  }

  async #flush(): Promise<void> {
    await this.#sending;
    this.signal?.throwIfAborted();
    this.#sending = this.#send(this.#lines);
    this.#sending.catch(() => undefined); // It is awaited at the next flush.
    [this.#lines, this.#characters] = [[], 0];
    await sleep(5); // Lets the request leave before the thread is busy again.
  }

  /** A bulk request succeeds even where its documents fail, so each one's own status counts. */
  async #send(given: string[]): Promise<void> {
    for (let [rows, tries] = [given, 1]; rows.length > 0; tries++) {
      const path = `/${this.index}/_bulk?filter_path=error,items.create.status,items.create.error.type`;
      const { items } = await this.cluster.send('POST', path, rows, {
        ...PATIENT,
        requestTimeout: 120_000,
        ignore: [429],
      });
      rows = rows.filter((lines, at) => {
        const { status, error } = items?.[at].create ?? { status: 429 };
        if (status === 409) throw repeated(JSON.parse(lines.split('\n')[0]!).create.routing);
        if (status !== 201 && (status !== 429 || tries === MOST_TRIES)) throw failure(error ?? { type: 'too busy' });
        return status === 429;
      });
      if (rows.length > 0) await sleep(200 * 2 ** tries);
    }
  }
}

function repeated(id: string): PrefSearchError {
  return new PrefSearchError(
    'invalid-catalog',
    `The id ${quote(id)} occurs in two parts of the file. Give each item its own id, and keep the rows of one item together.`,
  );
}

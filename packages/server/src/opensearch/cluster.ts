import type { Client } from '@opensearch-project/opensearch';
import { PrefSearchError } from '@pref-search/engine';

/** JSON as OpenSearch reads and writes it. */
// eslint-disable-next-line @typescript-eslint/no-explicit-any -- The shape of a reply follows from its request.
export type Json = Record<string, any>;

export interface ClusterOptions {
  /** The name under which the catalog is kept. `pref-search` by default. */
  name?: string;
  /** Passed on to the official client, for `auth`, `ssl` and the like. */
  client?: Record<string, unknown>;
}

/** How long a search may take. The cluster then stops it too. */
const PATIENCE_S = 10;

export class Cluster {
  private constructor(
    private readonly client: Client,
    readonly alias: string,
  ) {}

  /** `urls` may name several nodes, with commas between. */
  static async at(urls: string, { name = 'pref-search', client }: ClusterOptions): Promise<Cluster> {
    const nodes = urls.split(/,\s*(?=https?:)/);
    // The address is not quoted, since it may hold a password.
    if (!nodes.every((node) => /^https?:\/\//.test(node) && URL.canParse(node)))
      throw new PrefSearchError(
        'invalid-option',
        'The address of OpenSearch is no URL. Give one such as http://127.0.0.1:9200.',
      );
    if (!/^[a-z\d][a-z\d_-]{0,99}$/.test(name))
      throw new PrefSearchError(
        'invalid-option',
        'The name of an index has only small letters, digits, - and _. Change it.',
      );
    const library = await import('@opensearch-project/opensearch').catch((cause: unknown) => {
      throw new PrefSearchError(
        'load-failed',
        'OpenSearch needs its client. Run: npm install @opensearch-project/opensearch',
        { cause },
      );
    });
    // JSON.parse makes a key named __proto__ a plain field, so a catalog that has one need not be refused.
    return new Cluster(
      new library.Client({
        nodes,
        requestTimeout: 1000 * PATIENCE_S,
        maxRetries: nodes.length - 1,
        disablePrototypePoisoningProtection: true,
        ...client,
      }),
      name,
    );
  }

  /** `body` is JSON, or a list for the routes that take lines. With `ignore`, that status gives its body. */
  async send(
    method: string,
    path: string,
    body?: Json | (Json | string)[],
    options: { requestTimeout?: number; maxRetries?: number; ignore?: number[] } = {},
  ): Promise<Json> {
    const [route, querystring] = path.split('?');
    try {
      const request = {
        method,
        path: route!,
        querystring,
        ...(Array.isArray(body) ? { bulkBody: body as Json[] } : { body }),
      };
      return (await this.client.transport.request(request, options)).body as Json;
    } catch (error) {
      const { name, meta } = error as { name: string; meta?: Json };
      throw failure(meta?.body?.error ?? { type: meta?.statusCode ? `status ${meta.statusCode}` : name });
    }
  }

  /** The answers to several searches. A search that any shard did not finish is an error. */
  async search(index: string, bodies: Json[]): Promise<Json[]> {
    const header = {
      index,
      allow_partial_search_results: false,
      request_cache: true,
      cancel_after_time_interval: `${PATIENCE_S}s`,
    };
    const { responses } = await this.send(
      'POST',
      '/_msearch',
      bodies.flatMap((body) => [header, body]),
    );
    for (const { error, timed_out: timedOut, _shards: shards } of responses as Json[]) {
      if (error) throw failure(error);
      if (timedOut || shards.successful !== shards.total) throw failure({ type: 'partial results' });
    }
    return responses;
  }

  close(): Promise<void> {
    return this.client.close();
  }
}

/** Only the kind of fault is passed on. Its reason can quote the query, and with it a position. */
export function failure({ type, root_cause: causes }: Json): PrefSearchError {
  return new PrefSearchError(
    'unavailable',
    `OpenSearch did not answer in full (${causes?.[0]?.type ?? type}). Check its address, credentials and health, and try again.`,
  );
}

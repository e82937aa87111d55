import { type Preference, PrefSearchError } from '@pref-search/engine';
import { checkOwnersFilter, checkPrior, type Digest, filtered } from '@pref-search/engine/store';
import { answerWithinLimits } from '../answering.js';
import { callIn } from '../requests.js';
import { editionOf, type OwnerOptions, type Store, type StoreRequest } from '../store.js';
import { Cluster, type ClusterOptions } from './cluster.js';
import { Inquiry, type Shelf } from './inquiry.js';
import { DIGEST_ID, RECHECK_MS, VERSION } from './layout.js';
import { allOf, IS_A_ROW } from './queries.js';
import { inquire, RemoteCatalog } from './remote-catalog.js';
import type { RemoteSelection } from './remote-selection.js';

/** The best rows that a view fetches. They hold the best for most hidden preferences too. */
const HEAD = 400;

export interface OpenSearchOptions extends OwnerOptions, ClusterOptions {}

interface Opened extends Shelf {
  empty: RemoteCatalog;
  size: number;
  edition: string;
}

/** Serves what `indexFile` has put in a cluster, and moves on to each newer index. */
export async function fromOpenSearch(url: string, options: OpenSearchOptions = {}): Promise<Store> {
  const { filter = [], prior } = options;
  if (prior !== undefined) checkPrior(prior);
  const cluster = await Cluster.at(url, options);
  let opened = await open(cluster, filter).catch(async (error: unknown) => {
    await cluster.close();
    throw error;
  });
  let [reopening, checked]: [Promise<unknown> | undefined, number] = [undefined, performance.now()];
  const reopen = () =>
    (reopening ??= open(cluster, filter, opened)
      .then((next) => (opened = next))
      .finally(() => ([reopening, checked] = [undefined, performance.now()])));

  /** All searches of a request go to one index. If that has been deleted meanwhile, it starts again on the newer one. */
  async function withLatest<Result>(work: (opened: Opened) => Promise<Result>): Promise<Result> {
    if (performance.now() - checked > RECHECK_MS) reopen().catch(() => undefined);
    const tried = opened;
    try {
      return await work(tried);
    } catch (error) {
      if (!(error instanceof PrefSearchError) || error.code !== 'unavailable') throw error;
      if (opened === tried) {
        await reopen().catch((cause: Error) => {
          throw new PrefSearchError('unavailable', cause.message);
        });
      }
      if (opened === tried) throw error;
      return work(opened);
    }
  }

  const probe = async (shelf: Opened) => {
    await cluster.search(shelf.index, [{ size: 0, query: allOf([]) }]);
    return shelf.size;
  };
  async function answer(shelf: Opened, request: StoreRequest): ReturnType<Store['ask']> {
    const { empty, edition, digest } = shelf;
    const call = callIn(request, empty, edition, prior);
    if (call.name === 'facts')
      return { value: { size: await probe(shelf), schema: digest.schema, warnings: [] }, edition };
    const inquiry = new Inquiry(shelf, HEAD);
    return { value: await inquire(empty, inquiry, (catalog) => answerWithinLimits(catalog, call)), edition };
  }

  return {
    ask: (request) => withLatest((shelf) => answer(shelf, request)),
    health: () => withLatest(probe),
    close: () => cluster.close(),
  };
}

async function open(cluster: Cluster, filter: readonly Preference[], known?: Opened): Promise<Opened> {
  // From the node's own copy, so that it works while the cluster has no manager.
  const mappings = await cluster.send(
    'GET',
    `/${cluster.alias}/_mapping?local=true&filter_path=*.mappings._meta`,
    undefined,
    { ignore: [404] },
  );
  const [index = '', found] = Object.entries(mappings)[0] ?? [];
  const version = found?.mappings?._meta?.prefSearch;
  if (version !== VERSION) {
    const fault = version
      ? `has version ${version}, and this release reads version ${VERSION}. Upgrade pref-search`
      : 'is not there. Run pref-search index first';
    throw new PrefSearchError('invalid-catalog', `The catalog "${cluster.alias}" in OpenSearch ${fault}.`);
  }
  if (index === known?.index) return known;
  const digest = JSON.parse((await cluster.send('GET', `/${index}/_source/${DIGEST_ID}`)).json) as Digest;
  const whole = { cluster, index, digest, filters: [IS_A_ROW] };
  const all = new RemoteCatalog(digest, []);
  const checked = checkOwnersFilter(all, filter);
  const edition = editionOf(digest.schema, digest.idsGoByPlace ? [index] : []);
  if (checked.length === 0) return { ...whole, empty: all, size: digest.size, edition };

  return inquire(all, new Inquiry(whole, 0), (catalog) => {
    const visible = filtered(catalog, checked) as RemoteSelection;
    // A label that only hidden items have must not be offered as a completion.
    const columns = catalog.attributes.map((attribute, at) => {
      if (attribute.kind === 'number' || attribute.clock) return digest.columns[at]!;
      const labelCounts = [...visible.countByLabel(attribute)];
      return {
        ...digest.columns[at]!,
        labelCounts,
        labels: attribute.labels.map((label, place) => (labelCounts[place] ? label : '')),
      };
    });
    const shown = { ...digest, columns };
    return {
      ...whole,
      digest: shown,
      filters: visible.filters,
      empty: new RemoteCatalog(shown, []),
      size: visible.count(),
      edition,
    };
  });
}

import { type Catalog, PrefSearchError } from '@pref-search/engine';
import { Catalog as CatalogClass, checkPrior, published, textsOf } from '@pref-search/engine/store';
import { answerWithinLimits } from '../answering.js';
import { callIn } from '../requests.js';
import { editionOf, type OwnerOptions, type Store } from '../store.js';

/** Serves a catalog that is in memory, on this thread. */
export function fromCatalog(given: Catalog, { filter, prior }: OwnerOptions = {}): Store {
  if (!(given instanceof CatalogClass))
    throw new PrefSearchError('invalid-catalog', 'fromCatalog takes a catalog. Give the items to createCatalog first.');
  const catalog = published(given, filter);
  const edition = editionOf(
    catalog.schema,
    given.ids.goByPlace ? [...textsOf(given), ...given.attributes.map(({ codes }) => codes)] : [],
  );
  if (prior !== undefined) checkPrior(prior);
  return {
    ask: async (request) => ({ value: answerWithinLimits(catalog, callIn(request, catalog, edition, prior)), edition }),
    health: async () => catalog.size,
    close: async () => {},
  };
}

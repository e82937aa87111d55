import {
  beliefs,
  caseOf,
  checkOptions,
  critiques,
  details,
  findItems,
  plot,
  tradeOffs,
  understand,
  recall,
  search,
  sortByFit,
  update,
} from '@pref-search/engine';
import type { Port } from './port.js';
import { loadCatalog, type Source } from './source.js';

/** Runs the engine in the page. */
export async function openPagePort(source: Source, signal: AbortSignal): Promise<Port> {
  const { catalog, base } = await loadCatalog(source, signal);
  return {
    info: { size: catalog.size, schema: catalog.schema, warnings: catalog.warnings, base },
    check: async (options) => void checkOptions(catalog, options),
    fit: async (preferences) => sortByFit(catalog, preferences),
    async step(before, actions, options) {
      const state = actions.reduce((state, action) => update(catalog, state, action), before);
      return { state, view: search(catalog, state, options), case: caseOf(catalog, state), changed: state !== before };
    },
    recall: async (state, memory, options) => recall(catalog, state, memory, options),
    find: async (text, options) => findItems(catalog, text, options),
    understand: async (text, wording) => understand(catalog, text, wording),
    details: async (state, ref, options) => details(catalog, state, ref, options),
    tradeOffs: async (state, options) => tradeOffs(catalog, state, options),
    plot: async (state, request, options) => plot(catalog, state, request, options),
    beliefs: async (state, options) => beliefs(catalog, state, options),
    critiques: async (state, request, options) => critiques(catalog, state, request, options),
  };
}

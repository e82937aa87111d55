export type { Catalog, ItemRef, ResolvedSchema, Warning } from '@pref-search/engine';
export { createHandler, type Handler, type HandlerOptions } from './http/handler.js';
export { type FileOptions, fromFile } from './memory/from-file.js';
export { fromCatalog } from './memory/from-catalog.js';
export { fromOpenSearch, type OpenSearchOptions } from './opensearch/from-opensearch.js';
export { indexFile, type IndexOptions, type IndexReport } from './opensearch/index-file.js';
export type { OwnerOptions, Store } from './store.js';

import { parentPort } from 'node:worker_threads';
import type { Schema } from '@pref-search/engine';
import { answerAt } from '@pref-search/engine/port';
import { openCatalog } from '../files.js';
import type { OwnerOptions, Store, StoreRequest } from '../store.js';
import { fromCatalog } from './from-catalog.js';

export interface Opening extends OwnerOptions {
  file: string;
  schema?: string | Schema;
}

let store: Store;
answerAt<Opening | StoreRequest>(
  {
    post: (message) => parentPort!.postMessage(message),
    listen: (hear) => parentPort!.on('message', hear as () => void),
  },
  async (request) => {
    if (!('file' in request)) return store.ask(request);
    const catalog = await openCatalog(request.file, request);
    store = fromCatalog(catalog, request);
    return { size: await store.health(), read: catalog.size, warnings: catalog.warnings };
  },
);

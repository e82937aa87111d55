import { type Catalog, readCatalog } from '@pref-search/engine';
import { answer, answerAt, type Call } from '@pref-search/engine/port';
import type { Reading } from './in-worker.js';

// The worker's end. In the single script it comes before the elements, which a worker never reaches.
if ('importScripts' in globalThis) {
  let catalog: Catalog;
  answerAt<Reading | Call>(
    { post: (message) => postMessage(message), listen: (hear) => (onmessage = ({ data }) => hear(data as never)) },
    async (request) => {
      if (!('file' in request)) return answer(catalog, request);
      catalog = readCatalog(await request.file.text(), request.schema, request.subject);
    },
  );
  postMessage('ready');
}

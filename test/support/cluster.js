import assert from 'node:assert/strict';
import { start } from './serving.js';

assert.ok(process.env.OPENSEARCH_URLS, 'These tests need a cluster. Run: npm run test:opensearch');
export const URLS = process.env.OPENSEARCH_URLS;
export const cluster = (path, init) =>
  fetch(URLS.split(',')[0] + path, { headers: { 'content-type': 'application/json' }, ...init }).then((response) =>
    response.json(),
  );
export const startIndexing = (name, ...words) => start(['index', ...words, '--opensearch', URLS, '--name', name]);

export async function index(name, ...words) {
  const command = startIndexing(name, ...words);
  assert.equal(await command.ended, 0, command.said);
  return command.said;
}

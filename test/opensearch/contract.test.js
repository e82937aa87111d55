import { indexFile } from 'pref-search/server';
import { URLS } from '../support/cluster.js';
import { file } from '../support/command.js';
import { contract } from '../support/contract.js';
import { startBrowser, startHost } from '../support/hosts.js';
import { serve } from '../support/serving.js';

const [host, visit] = await Promise.all([startHost(['dist']), startBrowser()]);

async function open(name, { items, schema }) {
  // In several parts, as a large file is read.
  await indexFile(file(`${name}.json`, JSON.stringify(items)), URLS, { name, schema, partSize: 100_000 });
  const server = await serve('--opensearch', URLS, '--name', name, '--allow-origin', host.address, '--rate-limit', '0');
  const page = await visit(host.page('<script src="pref-search.js"></script><body>'));
  return { page, properties: { endpoint: server.address }, afterwards: () => server.stop() };
}

contract('OpenSearch', open, { isOnAShortList: true });

import assert from 'node:assert/strict';
import { file } from '../support/command.js';
import { contract } from '../support/contract.js';
import { startBrowser, startHost } from '../support/hosts.js';
import { serve } from '../support/serving.js';

const [host, visit] = await Promise.all([startHost(['dist']), startBrowser()]);
const open = () => visit(host.page('<script src="pref-search.js"></script><body>'));

contract('the page', async (_, { items, schema }) => {
  const page = await open();
  return { page, properties: { catalog: items, schema }, afterwards: () => assert.equal(page.workers().length, 0) };
});

contract('the worker', async (name, { items, schema }) => {
  host.files[`${name}.json`] = JSON.stringify(items).padEnd(200_000);
  const page = await open();
  return { page, properties: { src: `${name}.json`, schema }, afterwards: () => assert.ok(page.workers().length > 0) };
});

contract('serve', async (name, { items, schema }) => {
  const files = [
    file(`${name}.json`, JSON.stringify(items)),
    '--schema',
    file(`${name}.schema.json`, JSON.stringify(schema)),
  ];
  const server = await serve(...files, '--allow-origin', host.address, '--rate-limit', '0');
  return { page: await open(), properties: { endpoint: server.address }, afterwards: () => server.stop() };
});

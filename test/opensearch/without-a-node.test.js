// It ends a node, so its name sorts after the other tests'.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createCatalog, search } from 'pref-search/engine';
import { demoFile } from '../support/catalogs.js';
import { cluster, index, URLS } from '../support/cluster.js';
import { serve, stateOf, until } from '../support/serving.js';

test('with one of two nodes killed in mid-run, each reply is right or a clear error', async () => {
  const catalog = createCatalog(demoFile('houses'));
  const [copied, single] = await Promise.all(
    ['copied', 'single'].map(async (name) => {
      await index(name, 'demo/data/houses.json', '--shards', '4');
      return Object.assign(await serve('--opensearch', URLS, '--name', name, '--rate-limit', '0'), { outcomes: [] });
    }),
  );
  await cluster('/single/_settings', { method: 'PUT', body: '{"number_of_replicas": 0}' });
  await until(
    async () => new Set((await cluster('/_cat/shards/single?format=json')).map(({ node }) => node)).size === 2,
  );

  const outline = ({ total, fullMatches, candidates }) =>
    JSON.stringify([total, fullMatches, candidates.map(({ id }) => id)]);
  let [turn, isDone] = [0, false];
  const asking = [copied, copied, single, single].map(async (server) => {
    while (!isDone) {
      const state = stateOf(
        { attribute: 'price', op: 'around', value: 90_000 + 331 * turn++ },
        { attribute: 'bedrooms', op: 'atLeast', value: 3, strength: 'must' },
      );
      const { status, value, error } = await server.ask('step', [state, []]);
      server.outcomes.push(
        value
          ? outline(value.view) === outline(search(catalog, state))
            ? 'right'
            : 'wrong'
          : `${status} ${error.code}`,
      );
    }
  });
  await until(() => single.outcomes.length > 10);
  process.kill(Number(process.env.OPENSEARCH_PIDS.split(',')[1]), 'SIGKILL');
  const before = [copied, single].map(({ outcomes }) => outcomes.length);
  await until(() => [copied, single].every(({ outcomes }, at) => outcomes.length > before[at] + 30));
  isDone = true;
  await Promise.all(asking);

  assert.deepEqual([...new Set([...copied.outcomes, ...single.outcomes])].sort(), ['503 unavailable', 'right']);
  assert.deepEqual([copied.outcomes.at(-1), single.outcomes.at(-1)], ['right', '503 unavailable']);
  assert.deepEqual(
    await Promise.all([copied, single].map(async ({ address }) => (await fetch(`${address}health`)).status)),
    [200, 503],
  );
});

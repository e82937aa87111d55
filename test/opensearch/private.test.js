import assert from 'node:assert/strict';
import { test } from 'node:test';
import { cluster, index, URLS } from '../support/cluster.js';
import { run } from '../support/command.js';
import { OWNERS_FILTER, privacy, privateFiles } from '../support/privacy.js';
import { serve, stateOf } from '../support/serving.js';

await index('private', ...privateFiles);
const server = await serve('--opensearch', URLS, '--name', 'private', ...OWNERS_FILTER);
privacy(server);

test('fields that the schema does not name never reach the cluster', async () => {
  const documents = JSON.stringify(await cluster('/private/_search'));
  assert.match(documents, /Alder/);
  assert.doesNotMatch(documents, /SECRET/);
});

test("visitors' values are data: they compile no script, and match only themselves", async () => {
  const compiled = async () =>
    Object.values((await cluster('/_nodes/stats/script')).nodes).reduce(
      (sum, { script }) => sum + script.compilations,
      0,
    );
  const ask = async (value, price) => {
    const wishes = [
      { attribute: 'brand', op: 'is', value },
      { attribute: 'price', op: 'around', value: price },
    ];
    return (await server.ask('step', [stateOf(...wishes), []])).value.view;
  };
  // Until both copies of each shard have seen the scripts.
  for (let turn = 0; turn < 20; turn++) await ask('Acme', turn);
  const before = await compiled();
  for (const [turn, value] of ["'); return 0; //", '"}]}', '${1}'].entries())
    assert.equal((await ask(value, 50 + turn)).total, 3);
  assert.equal(await compiled(), before);
  for (const value of ['*', '?', '\\', 'a*r'])
    assert.equal(
      (await server.ask('step', [stateOf({ attribute: 'text', op: 'matches', value }), []])).value.view.total,
      0,
    );
});

test('a password is never printed', async () => {
  const withPassword = URLS.split(',')[0].replace('//', '//owner:hunter2@');
  const { said } = await serve('--opensearch', withPassword, '--name', 'private');
  const refusals = [withPassword, withPassword.replace('http://', '')].map(
    (url) => run('serve', '--opensearch', url, '--name', 'absent').stderr,
  );
  assert.match(refusals.join(), /Run pref-search index first[^]*is no URL/);
  assert.doesNotMatch(said + refusals, /hunter2/);
});

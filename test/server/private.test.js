import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createCatalog, createSearch, learnPrior } from 'pref-search/engine';
import { demoFile } from '../support/catalogs.js';
import { file, run } from '../support/command.js';
import { OWNERS_FILTER, privacy, privateFiles } from '../support/privacy.js';
import { serve, stateOf } from '../support/serving.js';

privacy(await serve(...privateFiles, ...OWNERS_FILTER));

test("the owner's prior applies, whatever a page sends", async () => {
  const catalog = createCatalog(demoFile('used-cars'));
  const priorFor = (value) => {
    const search = createSearch(catalog);
    search.prefer({ attribute: 'body', op: 'is', value });
    return learnPrior(catalog, Array(50).fill(search.toCase()));
  };
  const server = await serve(
    'demo/data/used-cars.json',
    '--prior',
    file('prior.json', JSON.stringify(priorFor('Wagon'))),
  );
  const { value } = await server.ask('beliefs', [stateOf(), { prior: priorFor('Coupe') }]);
  assert.deepEqual(value[0].preference, { attribute: 'body', op: 'is', value: 'Wagon' });
});

test('a server does not start with a filter that it cannot apply', () => {
  const refusal = (filter) => run('serve', 'demo/data/restaurants.json', '--port', '0', '--filter', filter);
  assert.match(refusal('[{"attribute": "prise", "op": "lowest"}]').stderr, /^unknown-attribute/);
  assert.match(refusal('[{"attribute": "hours", "op": "openAt"}]').stderr, /^invalid-option: .*place or time/);
  assert.equal(refusal('[{').status, 1);
});

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { csvFormat } from 'd3-dsv';
import { createCatalog, search } from 'pref-search/engine';
import { fromOpenSearch, indexFile } from 'pref-search/server';
import { inventShop } from '../../scripts/invent-shop.js';
import { cluster, index, startIndexing, URLS } from '../support/cluster.js';
import { file } from '../support/command.js';
import { launch } from '../support/running.js';
import { readersFolder } from '../support/samples/folder.js';
import { PAGES, samplesOf } from '../support/samples/markdown.js';
import { serve, stateOf, until } from '../support/serving.js';

const lines = (items) => items.map((item) => JSON.stringify(item)).join('\n');
const shop = (count) => file(`shop-${count}.jsonl`, lines([...inventShop(count)]));
const cheap = stateOf({ attribute: 'price', op: 'lowest' });
const indexesOf = async (name) => Object.keys(await cluster(`/${name}-*/_mapping`));

test('a new index takes over whole, with no request dropped, and an interrupted or bad one never does', async () => {
  await index('swap', shop(50));
  const server = await serve('--opensearch', URLS, '--name', 'swap', '--rate-limit', '0');
  const totals = [];
  let isDone = false;
  const asking = (async () => {
    while (!isDone) totals.push((await server.ask('step', [cheap, [], { strategy: 'none' }])).value?.view.total);
  })();

  for (const [signal, left] of [
    ['SIGINT', 1],
    ['SIGKILL', 2],
  ]) {
    const indexing = startIndexing('swap', shop(60_000));
    await until(
      () => /%, /.test(indexing.said),
      () => indexing.said,
    );
    assert.notEqual(await indexing.stop(signal), 0);
    assert.equal((await indexesOf('swap')).length, left);
  }
  for (const [text, fault] of [
    [`${lines([...inventShop(900)])}\n{"id": `, /cut off/],
    [lines([...inventShop(900), ...inventShop(1)]), /"p0" occurs in two parts/],
    ['[]', /no items/],
  ])
    await assert.rejects(indexFile(file('bad.json', text), URLS, { name: 'swap', partSize: 50_000 }), fault);
  assert.deepEqual([...new Set(totals)], [50]);

  assert.match(await index('swap', shop(70)), /now holds 70 items/);
  await until(() => totals.at(-1) === 70);
  isDone = true;
  await asking;
  assert.deepEqual([...new Set(totals)], [50, 70]);
  assert.equal((await indexesOf('swap')).length, 1);
});

test('a file in parts gives the same view as the whole, in each format', async () => {
  const items = [...inventShop(300)].map(({ name, price, brand, features }, at) => ({
    group_id: `g${Math.floor(at / 3)}`,
    name: `${name} "deluxe",\n27" [wide], {ü}\\`,
    price,
    brand,
    features: features.join(';'),
  }));
  const state = stateOf(
    { attribute: 'price', op: 'around', value: 200 },
    { attribute: 'features', op: 'has', value: 'Feature 2' },
  );
  const outline = ({ total, fullMatches, candidates }) => [
    total,
    fullMatches,
    candidates.map(({ id, variantIndex, title, match }) => [id, variantIndex, title, match]),
  ];
  const expected = outline(search(createCatalog(items), state, { candidates: 40 }));
  const texts = [
    JSON.stringify(items, null, 2),
    `\ufeff${lines(items)}\n`,
    `Stock list\r\n${csvFormat(items)}`,
    JSON.stringify({ products: items }),
  ];
  for (const text of texts) {
    const { warnings } = await indexFile(file('parts.txt', text), URLS, { name: 'parts', partSize: 7000, shards: 1 });
    const store = await fromOpenSearch(URLS, { name: 'parts' });
    assert.deepEqual(
      [outline((await store.ask({ name: 'step', args: [state, [], { candidates: 40 }] })).value.view), warnings],
      [expected, []],
    );
    await store.close();
  }
});

test('a row of units under the header applies to every part', async () => {
  const rows = Array.from({ length: 300 }, (_, id) => `${id},Tent ${id},${1000 - id}`);
  await indexFile(file('units.csv', ['id,name,weight', ',,g', ...rows].join('\n')), URLS, {
    name: 'units',
    partSize: 1000,
  });
  const store = await fromOpenSearch(URLS, { name: 'units' });
  const { view } = (await store.ask({ name: 'step', args: [stateOf({ attribute: 'weight (g)', op: 'lowest' }), []] }))
    .value;
  assert.deepEqual([view.total, view.fullMatches, view.candidates[0].id], [300, 300, '299']);
  await store.close();
});

test('faults in later parts are reported, with their counts added up', async () => {
  const items = Array.from({ length: 400 }, (_, id) => ({
    id,
    price: id % 100 === 99 ? 'ask' : id,
    ...(id > 350 && { colour: 'red' }),
  }));
  const { warnings } = await indexFile(file('late.jsonl', lines(items)), URLS, { name: 'late', partSize: 2000 });
  assert.deepEqual(
    warnings.map(({ attribute, count }) => [attribute, count]),
    [
      ['price', 4],
      ['colour', 1],
    ],
  );
});

test('a stored index of version 1 opens whole, and a later version names the fix', async () => {
  const { mappings, documents } = JSON.parse(readFileSync('test/opensearch/stored-index-1.json', 'utf8'));
  await cluster('/stored-1800000000000', {
    method: 'PUT',
    body: JSON.stringify({ mappings, aliases: { stored: {} } }),
  });
  await cluster('/stored/_bulk?refresh=true', { method: 'POST', body: `${lines(documents)}\n` });
  const store = await fromOpenSearch(URLS, { name: 'stored' });
  const state = stateOf(
    { attribute: 'tags', op: 'has', value: 'light', strength: 'must' },
    { attribute: 'price', op: 'lowest' },
  );
  const { total, candidates } = (await store.ask({ name: 'step', args: [state, []] })).value.view;
  assert.deepEqual(
    [total, ...candidates.map(({ title, values, available }) => [title, values.price, available])],
    [2, ['Ridge', 120, true], ['Dome', 60, false]],
  );
  await store.close();
  await cluster('/stored/_mapping', { method: 'PUT', body: '{"_meta": {"prefSearch": 2}}' });
  await assert.rejects(fromOpenSearch(URLS, { name: 'stored' }), /has version 2.*Upgrade/);
});

test('an index that pref-search did not make is never touched', async () => {
  const foreign = ['orders', 'kept-1700000000000'];
  for (const name of foreign) await cluster(`/${name}`, { method: 'PUT' });
  await assert.rejects(indexFile(shop(5), URLS, { name: 'orders' }), /did not make/);
  await index('kept', shop(5));
  assert.deepEqual(Object.keys(await cluster(`/${foreign}/_mapping`)).sort(), foreign.sort());
});

test("the manual's commands for OpenSearch run", async () => {
  const cwd = readersFolder();
  const env = { ...process.env, PATH: `${cwd}/node_modules/.bin:${process.env.PATH}` };
  const commands = PAGES.flatMap(samplesOf)
    .filter(({ words }) => words.includes('opensearch'))
    .flatMap(({ code }) => code.trim().split('\n'));
  assert.ok(commands.length >= 2);
  for (const command of commands) {
    const serves = / serve /.test(command);
    const { address, stop } = await launch(
      command.replace('http://127.0.0.1:9200', URLS) + (serves ? ' --port 0' : ''),
      { cwd, env, serves },
    );
    if (serves) assert.equal((await (await fetch(`${address}health`)).json()).items, 2930);
    await stop();
  }
});

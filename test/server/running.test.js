import assert from 'node:assert/strict';
import { once } from 'node:events';
import { renameSync, rmSync } from 'node:fs';
import { request } from 'node:http';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { file, run } from '../support/command.js';
import { serve, stateOf, until } from '../support/serving.js';

const tents = (count) => JSON.stringify(Array.from({ length: count }, (_, id) => ({ id, price: 100 + id })));
const cheap = stateOf({ attribute: 'price', op: 'lowest' });

test('a changed file is picked up with no request dropped, and a bad one leaves the old catalog serving', async () => {
  const server = await serve(file('tents.json', tents(10)), '--rate-limit', '0');
  const totals = [];
  let isDone = false;
  const asking = (async () => {
    while (!isDone) totals.push((await server.ask('step', [cheap, []])).value?.view.total);
  })();
  const refused = (count) =>
    until(
      () => server.said.split('was refused').length > count,
      () => server.said,
    );

  file('tents.json', tents(30_000));
  await until(() => totals.at(-1) === 30_000);
  file('tents.json', tents(20).slice(0, -30));
  await refused(1);
  file('tents.json', '[]');
  await refused(2);
  rmSync(file('tents.json'));
  await refused(3);
  assert.match(server.said, /cut off[^]*no items now[^]*could not be read/);
  renameSync(file('next.json', tents(12)), file('tents.json'));
  await until(() => totals.at(-1) === 12);
  isDone = true;
  await asking;
  assert.deepEqual([...new Set(totals)], [10, 30_000, 12]);
});

test('copies keep nothing of a visitor, so any of them can take the next step', async () => {
  const copies = await Promise.all([1, 2].map(() => serve('demo/data/used-cars.json')));
  const first = await copies[0].ask('step', [cheap, []]);
  const [one, other] = await Promise.all(
    copies.map((copy) => copy.ask('step', [first.value.state, [{ type: 'pass', shown: first.value.view }]])),
  );
  assert.equal(one.value.view.passed, 3);
  assert.deepEqual([one.value, one.edition], [other.value, other.edition]);
});

test('a stop lets a request that is under way finish', async () => {
  const server = await serve('demo/data/hotels.json');
  const slow = request(`${server.address}v1/facts`, { method: 'POST' });
  slow.write('{');
  await sleep(300);
  const stopping = server.stop('SIGTERM');
  await sleep(300);
  const [response] = await once(slow.end('}'), 'response');
  assert.equal(response.resume().statusCode, 200);
  assert.equal(await stopping, 0);
});

test('what keeps it from starting is named', async () => {
  const { address } = await serve('demo/data/hotels.json');
  assert.match(run('serve', 'demo/data/hotels.json', '--port', new URL(address).port).stderr, /cannot be used/);
  assert.match(run('serve', 'no-such.json').stderr, /^load-failed: no-such.json/);
  assert.equal(run('serve').status, 2);
});

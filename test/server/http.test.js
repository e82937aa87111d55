import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { after, test } from 'node:test';
import Ajv from 'ajv/dist/2020.js';
import fc from 'fast-check';
import { createCatalog } from 'pref-search/engine';
import { createHandler, fromCatalog } from 'pref-search/server';
import { demoFile } from '../support/catalogs.js';
import { run } from '../support/command.js';
import { serve, stateOf } from '../support/serving.js';

const SHOP = 'https://shop.example';
const server = await serve('demo/data/restaurants.json', '--allow-origin', SHOP, '--rate-limit', '0');
const cheap = { attribute: 'price', op: 'lowest' };
const [state, item] = [stateOf(cheap), { id: 'trattoria-verde' }];
const options = { context: { position: { lat: 46.123456, lon: 11.654321 } } };
const CALLS = {
  facts: [],
  check: [options],
  fit: [[cheap]],
  present: [[cheap]],
  step: [state, [{ type: 'prefer', preference: { attribute: 'distance', op: 'atMost', value: 90 } }], options],
  recall: [state, { defaults: [cheap] }, options],
  find: ['verde', options],
  understand: ['cheap terrace', { locale: 'en' }],
  details: [state, item, options],
  tradeOffs: [state, options],
  plot: [state, { x: 'price', y: 'distance', marked: [item] }, options],
  beliefs: [state, options],
  critiques: [state, { attribute: 'price', item }, options],
};
const outcome = ({ status, error }) => [status, error?.code];

test('it listens on loopback, and says how it is', async () => {
  assert.match(server.address, /^http:\/\/127\.0\.0\.1:/);
  assert.deepEqual(await (await fetch(`${server.address}health`)).json(), {
    status: 'ok',
    items: demoFile('restaurants').length,
  });
});

test('each question is as the OpenAPI description says, and no answer holds the position', async () => {
  const { paths, components } = await (await fetch(`${server.address}openapi.json`)).json();
  const ajv = new Ajv({ strict: false });
  const assertFits = ({ content }, data) =>
    assert.ok(ajv.validate({ ...content['application/json'].schema, components }, data), ajv.errorsText());
  assert.deepEqual(Object.keys(paths), ['/health', ...Object.keys(CALLS).map((name) => `/v1/${name}`)]);
  for (const [name, args] of Object.entries(CALLS)) {
    const reply = await server.ask(name, args);
    assertFits(paths[`/v1/${name}`].post.requestBody, { args });
    assertFits(paths[`/v1/${name}`].post.responses[200], reply);
    assert.doesNotMatch(JSON.stringify(reply), /46\.1234|11\.6543/);
  }
  assertFits(paths['/v1/step'].post.responses.default, await server.ask('step'));
});

test('only the named origins may search', async () => {
  const from = (origin, on = server) => on.ask('facts', [], { origin });
  assert.equal((await from(SHOP)).headers.get('access-control-allow-origin'), SHOP);
  for (const origin of ['https://other.example', 'null', `${SHOP}:8443`]) {
    const reply = await from(origin);
    assert.deepEqual([...outcome(reply), reply.headers.get('access-control-allow-origin')], [403, 'forbidden', null]);
  }
  assert.deepEqual(outcome(await from(SHOP, await serve('demo/data/hotels.json'))), [403, 'forbidden']);
  // A page whose own name was pointed at this port.
  const headers = { host: 'other.example', origin: 'http://other.example', 'sec-fetch-site': 'same-origin' };
  const [response] = await once(
    request(`${server.address}v1/facts`, { method: 'POST', headers }).end('{}'),
    'response',
  );
  assert.equal(response.resume().statusCode, 403);
  assert.match(run('serve', 'demo/data/hotels.json', '--allow-origin', 'shop.example/finder').stderr, /is no origin/);
});

test('each limit is refused with a code', async () => {
  const many = (count) =>
    Array.from({ length: count }, (_, at) => ({ attribute: 'cuisine', op: 'isNot', value: `kind ${at}` }));
  const inChunks = request(`${server.address}v1/find`, { method: 'POST' }).on('error', () => {});
  inChunks.write('x'.repeat(2 ** 20 + 1));
  assert.equal((await once(inChunks, 'response'))[0].resume().statusCode, 413);
  inChunks.destroy();
  const tooLarge = [
    ['find', ['x'.repeat(2 ** 20)]],
    ['find', ['x'.repeat(301)]],
    ['step', [stateOf(...many(51)), []]],
    ['step', [stateOf(...many(50)), [{ type: 'prefer', preference: cheap }]]],
    ['step', [state, [], { candidates: 49 }]],
    ['step', [state, [], { suggestions: 10_000 }]],
    ['step', [state, [], { filter: many(51) }]],
    ['step', [state, [{ type: 'page', page: 801 }]]],
    ['step', [{ ...state, passed: Array(601).fill('a') }, []]],
  ];
  for (const call of tooLarge)
    assert.deepEqual(outcome(await server.ask(...call)), [413, 'too-large'], JSON.stringify(call).slice(0, 90));
  assert.equal(
    (await server.ask('step', [stateOf(...many(50)), [{ type: 'page', page: 200 }], { candidates: 48 }])).status,
    200,
  );
});

test('a client past its rate is told when to come back, and cannot pose as another', async () => {
  const statuses = async (limited, ...clients) => {
    const replies = [];
    for (const client of clients) replies.push(await limited.ask('facts', [], { 'x-forwarded-for': client }));
    assert.ok(replies.every(({ status, headers }) => status === 200 || headers.get('retry-after') > 0));
    assert.equal((await fetch(`${limited.address}health`)).status, 200);
    return replies.map(({ status }) => status);
  };
  const limited = (...words) => serve('demo/data/hotels.json', '--rate-limit', '1', ...words);
  assert.deepEqual(await statuses(await limited(), '192.0.2.1', '192.0.2.2'), [200, 429]);
  assert.deepEqual(
    await statuses(
      await limited('--proxies', '1'),
      '192.0.2.1',
      '192.0.2.2',
      '192.0.2.9, 192.0.2.1',
      '2001:db8::1',
      '2001:db8::2',
      '2001:db8:0:1::1',
    ),
    [200, 200, 429, 200, 429, 200],
  );
});

test('whatever is wrong with a request, it gets a coded refusal, and nothing is logged', async () => {
  for (const body of ['', '{"args": [46.123456,', '[]', '{"args": 1}']) {
    const response = await fetch(`${server.address}v1/step`, { method: 'POST', body });
    assert.equal(response.status, 400);
    assert.doesNotMatch(await response.text(), /46\.1/);
  }
  assert.deepEqual(outcome(await server.ask('constructor')), [400, 'invalid-request']);

  const actions = [
    { type: 'keep', ...item, kept: true },
    { type: 'relax', attributes: ['price'] },
    { type: 'recall', recollection: { defaults: [cheap], like: item, weights: {} } },
    { type: 'pass', shown: { candidates: [item], suggestions: [{ ...item, score: 1 }] } },
    { type: 'prefer', preference: cheap, replacing: cheap },
  ];
  const calls = [
    ...Object.entries(CALLS),
    ['step', [state, actions, options, { picks: [{ ...item, reasons: [] }] }]],
    ['critiques', [state, { attribute: 'features', label: 'cards', editing: cheap, query: 'a' }]],
    ['critiques', [state, { attribute: 'price', typed: { op: 'atMost', value: 3 } }]],
  ];
  const placesIn = (value, path = []) =>
    value && typeof value === 'object'
      ? Object.entries(value).flatMap(([key, part]) => [[...path, key], ...placesIn(part, [...path, key])])
      : [];
  const places = calls.flatMap(([name, args]) => placesIn(args).map((path) => [name, args, path]));
  const junk = fc.constantFrom(null, 0, -1, '', 'x', true, [], [null], {}, { toString: 1 }, [[]], 1e308);
  const faults = new Set();
  for (const [[name, given, path], value] of fc.sample(fc.tuple(fc.constantFrom(...places), junk), {
    seed: 1,
    numRuns: 1500,
  })) {
    const args = JSON.parse(JSON.stringify(given));
    path.slice(0, -1).reduce((part, key) => part[key], args)[path.at(-1)] = value;
    const { status, error } = await server.ask(name, args);
    if (status >= 500 || /\n\s+at |46\.1234/.test(error?.message))
      faults.add(`${name} ${path.join('.')} = ${JSON.stringify(value)}`);
  }
  assert.deepEqual([...faults], []);
  assert.doesNotMatch(server.said, /failed|46\.1/);
});

test("the handler serves under any path of a host's own server", async () => {
  const handler = createHandler(fromCatalog(createCatalog(demoFile('hotels'))));
  const own = createServer((request, response) =>
    request.url.startsWith('/api/find/') ? handler.node(request, response) : response.end('home'),
  );
  await once(own.listen(0, '127.0.0.1'), 'listening');
  after(() => own.close().closeAllConnections());
  const origin = `http://127.0.0.1:${own.address().port}`;
  const asking = () => new Request(`${origin}/api/find/v1/facts`, { method: 'POST', body: '{}', headers: { origin } });
  for (const response of [await fetch(asking()), await handler.fetch(asking())])
    assert.equal((await response.json()).value.size, demoFile('hotels').length);
});

test('a fault inside shows neither in the reply nor, beyond its kind, in the log', async () => {
  const lines = [];
  const broken = { ask: () => Promise.reject(new TypeError('at 46.123456')) };
  const response = await createHandler(broken, { log: (line) => lines.push(line) }).fetch(
    new Request('http://localhost/v1/step', { method: 'POST', body: '{}' }),
  );
  assert.deepEqual(
    [response.status, await response.json()],
    [500, { error: { code: 'unavailable', message: 'The server failed to answer. Try again.' } }],
  );
  assert.deepEqual(lines, ['/v1/step: failed with TypeError']);
});

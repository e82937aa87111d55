// What an owner's filter and a schema keep from visitors, wherever the catalog is held.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { file } from './command.js';
import { stateOf } from './serving.js';

const offer = (price, trade = false) => ({ price, trade, margin: 'SECRET' });
const items = [
  {
    id: 'a',
    name: 'Alder',
    brand: 'Acme',
    size: { w: 3, bin: 'SECRET' },
    tags: [{ name: 'oak', owner: 'SECRET' }],
    offers: [offer(10), offer(4242, true)],
    supplier: 'SECRET',
  },
  { id: 'b', name: 'Birch', brand: 'Acme', size: { w: 5, bin: 'SECRET' }, tags: [], offers: [offer(20)] },
  { id: 'c', name: 'Cedar', brand: 'Bolt', size: { w: 4 }, tags: ['ash'], offers: [offer(30)] },
  {
    id: 'hidden',
    name: 'Secret sale',
    brand: 'Secretly',
    size: { w: 4 },
    tags: ['secrets'],
    offers: [offer(15, true)],
  },
];
const schema = {
  title: 'name',
  variants: 'offers',
  attributes: { price: {}, trade: {}, brand: {}, width: { path: 'size.w' }, tags: {} },
};
export const privateFiles = [
  file('private.json', JSON.stringify(items)),
  '--schema',
  file('private.schema.json', JSON.stringify(schema)),
];
export const OWNERS_FILTER = ['--filter', '[{"attribute": "trade", "op": "is", "value": false}]'];

export function privacy(server) {
  const cheap = stateOf({ attribute: 'price', op: 'lowest' });
  const wider = { candidates: 1, filter: [] };

  test('a reply holds only the fields that the schema names', async () => {
    const [best] = (await server.ask('step', [cheap, []])).value.view.candidates;
    assert.deepEqual(best.item, { id: 'a', name: 'Alder', brand: 'Acme', size: { w: 3 }, tags: ['oak'] });
    assert.deepEqual(best.variant, { price: 10, trade: false });
  });

  test("no question shows what the owner's filter leaves out", async () => {
    const ref = { id: 'hidden' };
    const questions = [
      ['facts'],
      ['step', [stateOf({ attribute: 'trade', op: 'is', value: true, strength: 'must' }), [], wider]],
      ['step', [{ ...cheap, kept: [ref, { id: 'a', variantIndex: 1 }], like: ref, chosen: ref }, [], wider, {}]],
      ['step', [stateOf(), []]],
      ['find', ['sale']],
      ['beliefs', [cheap, { strategy: 'lookahead' }]],
      ['critiques', [cheap, { attribute: 'brand' }]],
      ['critiques', [cheap, { attribute: 'tags' }]],
      ['plot', [cheap, { x: 'width', y: 'width', marked: [ref] }]],
      ['understand', ['secr']],
    ];
    for (const [name, args] of questions) {
      const { status, value } = await server.ask(name, args);
      assert.equal(status, 200, name);
      const shown =
        name === 'beliefs'
          ? value.filter(({ preference }) => preference.attribute !== 'price')
          : value.view
            ? [value.view, value.offer, value.case.choice?.title]
            : value;
      assert.doesNotMatch(JSON.stringify(shown), /secret|4242|hidden/i, name);
    }
    assert.equal((await server.ask('facts')).value.size, 3);
    assert.deepEqual((await server.ask('understand', ['sale'])).value.ignored, ['sale']);
    for (const asking of [
      server.ask('details', [cheap, ref]),
      server.ask('step', [cheap, [{ type: 'choose', ...ref }]]),
      server.ask('critiques', [cheap, { attribute: 'price', item: ref }]),
    ])
      assert.equal((await asking).error.code, 'unknown-item');
  });
}

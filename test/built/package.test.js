import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { createCatalog, createSearch } from 'pref-search/engine';
import manifest from '../../package.json' with { type: 'json' };
import { paperFlights } from '../support/catalogs.js';
import { typeCheck } from '../support/type-check.js';

test('pref-search/engine runs a search', () => {
  const search = createSearch(createCatalog(paperFlights));
  search.prefer({ attribute: 'fare', op: 'highest' });
  assert.equal(search.view().candidates[0].id, 'o6');
});

test('the published types accept right use and refuse wrong use', () => {
  const { faults, read } = typeCheck(['test/built/consumer.ts', 'test/built/consumer-react.tsx']);
  assert.deepEqual(faults, []);
  assert.ok(!read.some((file) => /packages\/(engine|elements)\//.test(file)), 'only dist is published');
});

test('the script holds the version, and nothing else of package.json', () => {
  const script = readFileSync('dist/pref-search.js', 'utf8');
  assert.deepEqual(
    [manifest.version, manifest.description].map((text) => script.includes(text)),
    [true, false],
  );
});

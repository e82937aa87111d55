import assert from 'node:assert/strict';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { createCatalog, createSearch } from 'pref-search/engine';
import typescript from 'typescript';
import { paperFlights } from '../support/catalogs.js';

test('pref-search/engine runs a search', () => {
  const search = createSearch(createCatalog(paperFlights));
  search.prefer({ attribute: 'fare', op: 'highest' });
  assert.equal(search.view().candidates[0].id, 'o6');
});

test('the published types accept right use and refuse wrong use', () => {
  const program = typescript.createProgram([fileURLToPath(new URL('consumer.ts', import.meta.url))], {
    strict: true,
    types: [],
    target: typescript.ScriptTarget.ES2022,
    module: typescript.ModuleKind.NodeNext,
  });
  const faults = typescript.getPreEmitDiagnostics(program);
  assert.deepEqual(
    faults.map(({ messageText }) => typescript.flattenDiagnosticMessageText(messageText, ' ')),
    [],
  );
  assert.ok(
    !program.getSourceFiles().some(({ fileName }) => /packages\/(engine|elements)\//.test(fileName)),
    'only dist is published',
  );
});

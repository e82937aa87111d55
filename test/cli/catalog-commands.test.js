import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { test } from 'node:test';
import { chromium } from 'playwright-core';
import { chromiumOptions } from '../../scripts/browser.js';
import { file, run } from '../support/command.js';

const TENTS =
  'name;price;weight;supplier\nDome;99,50 €;2,4 kg;Acme\nTipi;120 €;900 g;Acme\nRidge\x1b[2J;80 €;3 kg;Bolt\n';
const tents = file('tents.csv', TENTS);
const lightest = ['--preferences', '[{"attribute":"weight","op":"lowest"}]'];

test('search prints a view, as a table or as JSON', () => {
  const { stdout } = run('search', tents, ...lightest);
  assert.match(stdout, /^3 items.*\n\nBest matches +Match +Weight +Price\nTipi +100% +0\.9 +120\n/);
  assert.ok(!stdout.includes('\x1b'));
  assert.deepEqual(JSON.parse(run('search', tents, ...lightest, '--json').stdout).candidates[1].values, {
    price: 99.5,
    weight: 2.4,
  });
});

test('infer prints a schema that gives the same search', () => {
  const schema = file('schema.json', run('infer', tents).stdout);
  assert.equal(run('search', tents, '--schema', schema, '--json').stdout, run('search', tents, '--json').stdout);
});

test('check reports its findings, and fails on them only with --strict', () => {
  assert.match(run('check', tents).stdout, /^private: .*"supplier".*\n3 items in 3 rows, 2 attributes, 1 finding\.\n$/);
  assert.deepEqual(
    [
      run('check', tents).status,
      run('check', tents, '--strict').status,
      run('check', 'demo/data/used-cars.json', '--strict').status,
    ],
    [0, 1, 0],
  );
});

test('bad input exits with 1 and one line that names the cause', () => {
  const faults = [
    [['check', file('gone.json')], /^load-failed: .*gone\.json/],
    [['infer', file('cut.json', '[{"a":')], /^invalid-json: .*cut\.json is cut off/],
    [['search', tents, '--preferences', '[{"attribute":"cost","op":"lowest"}]'], /^unknown-attribute: .*price/],
    [['preview', file('page.json', '<html>')], /^invalid-json: .*HTML/],
  ];
  for (const [words, message] of faults) {
    const { status, stdout, stderr } = run(...words);
    assert.deepEqual([status, stdout, stderr.trim().split('\n').length], [1, '', 1]);
    assert.match(stderr, message);
  }
});

test('preview serves the widget on the file as it is now, and nothing else', async (context) => {
  const live = file('live.csv', TENTS);
  const command = spawn(process.execPath, ['dist/cli.js', 'preview', live]);
  const browser = await chromium.launch(chromiumOptions());
  context.after(() => Promise.all([command.kill(), browser.close()]));
  const [address] = /http:\S+/.exec((await once(command.stdout, 'data'))[0]);
  writeFileSync(live, TENTS.replace('Dome', 'Yurt'));
  const page = await browser.newPage();
  await page.goto(address);
  await page.getByRole('heading', { name: 'Yurt' }).waitFor();
  await page.getByText('€99.50').waitFor();

  const statusOf = async (path, headers) =>
    (await once(get(address + path, { headers, agent: false }), 'response'))[0].resume().statusCode;
  assert.deepEqual(
    [await statusOf('catalog'), await statusOf('tents.csv'), await statusOf('catalog', { host: 'shop.example' })],
    [200, 404, 404],
  );
});

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { learnPrior } from '@pref-search/engine';
import { demoCatalog } from '../support/catalogs.js';
import { file, run } from '../support/command.js';
import { searchOf, wish } from '../support/searching.js';

const cars = demoCatalog('used-cars');
const CARS = ['demo/data/used-cars.json', '--schema', 'demo/data/used-cars.schema.json'];
const cases = Array.from({ length: 20 }, (_, at) =>
  searchOf(cars, [wish('price', 'lowest'), wish('body', 'is', at % 4 ? 'Wagon' : 'Coupe')]).toCase(),
);
const lines = cases.map((one) => JSON.stringify(one));
const simulated = (...flags) => JSON.parse(run('simulate', ...CARS, '--json', ...flags).stdout);

test('learn reports each bad line by its number, and uses the rest', () => {
  const text = `\ufeff${[lines[0], '{"version":1,"crit', '', '[]', ...lines.slice(1)].join('\r\n')}\r\n`;
  const { status, stdout, stderr } = run('learn', ...CARS, file('cases.jsonl', text));
  assert.deepEqual([status, JSON.parse(stdout)], [0, learnPrior(cars, cases)]);
  assert.deepEqual(stderr.match(/line \d+/g), ['line 2', 'line 4']);
});

test('learn leaves its output alone when there is nothing to learn from', () => {
  const out = file('prior.json', 'kept');
  for (const source of [file('none.jsonl', 'hello\n'), file('missing.jsonl')])
    assert.equal(run('learn', ...CARS, source, '--out', out).status, 1);
  assert.equal(readFileSync(out, 'utf8'), 'kept');
});

test('learn also reads one JSON list, and never writes over its input', () => {
  const list = file('cases.json', JSON.stringify(cases, null, 2));
  assert.equal(run('learn', ...CARS, list, '--out', list).status, 1);
  assert.deepEqual(JSON.parse(run('learn', ...CARS, list).stdout), learnPrior(cars, cases));
});

test('simulate covers every strategy and 1 to 4 suggestions, and repeats with its seed', () => {
  const report = simulated('--visitors', '4');
  assert.equal(report.rows.length, 40);
  for (const { value, low, high } of report.rows.flatMap((row) =>
    [row.paper, row.lookAhead, row.gain].flatMap(Object.values),
  ))
    assert.ok(low <= value && value <= high);
  assert.deepEqual(simulated('--visitors', '4'), report);
  assert.notDeepEqual(simulated('--visitors', '4', '--seed', '2').rows, report.rows);
});

test('in the simulator coverage beats adaptive, and a returning visitor beats a new one', () => {
  const {
    rows: [coverage, adaptive],
    memory,
  } = simulated('--suggestions', '3', '--strategies', 'coverage+prior,adaptive+prior');
  assert.ok(coverage.lookAhead.missed.value <= adaptive.lookAhead.missed.value / 2);
  assert.ok(coverage.gain.accuracy.value >= adaptive.gain.accuracy.value + 0.1);
  assert.ok(memory.returning.median <= 2 && memory.returning.median < memory.new.median);
});

test("simulate takes its visitors from one half of a site's cases", () => {
  const { visitors, rows } = simulated(
    '--cases',
    file('own.jsonl', lines.join('\n')),
    '--suggestions',
    '2',
    '--strategies',
    'coverage+prior,none',
  );
  assert.deepEqual([visitors, ...rows.map(({ paper }) => paper.hitRate.value > 0.5)], [10, true, false]);
});

test('simulate prints a table and draws a chart', () => {
  const chart = file('chart.svg');
  assert.match(
    run('simulate', ...CARS, '--visitors', '3', '--suggestions', '1', '--chart', chart).stdout,
    /3 simulated visitors[^]*filters +\d+% \(/,
  );
  assert.equal(readFileSync(chart, 'utf8').match(/<path/g).length, 30);
});

test('wrong usage exits with 2, and names what is allowed', () => {
  const { status, stderr } = run('simulate', ...CARS, '--strategies', 'magic');
  assert.deepEqual([status, /coverage\+prior/.test(stderr), run('--help').status], [2, true, 0]);
});

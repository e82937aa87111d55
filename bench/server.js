import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { critiquesOf, shop } from './catalogs.js';
import { shopFiles } from './files.js';
import { summary } from './timing.js';

const [ITEMS, PER_SECOND, SECONDS] = [100_000, 100, 60];

/** `serve` under a steady stream of searches, each from a new state. They are sent on time, whether or not it keeps up. */
export async function server() {
  const { file, schema } = await shopFiles(ITEMS);
  const catalog = shop(10_000, 6);
  const child = spawn(process.execPath, [
    'dist/cli.js',
    'serve',
    file,
    '--schema',
    schema,
    '--port',
    '0',
    '--rate-limit',
    '0',
  ]);
  let [said, address] = ['', undefined];
  while (!(address = /http\S+/.exec(said)?.[0])) said += await once(child.stdout, 'data');

  async function search(turn) {
    const actions = critiquesOf(catalog, turn, 3).map((preference) => ({ type: 'prefer', preference }));
    const start = performance.now();
    const body = JSON.stringify({ args: [{ version: 1, preferences: [] }, actions] });
    const reply = await fetch(`${address}v1/step`, { method: 'POST', body }).then(
      (response) => response.json(),
      () => ({}),
    );
    return reply.value?.view.suggestions.length === 3 ? performance.now() - start : undefined;
  }
  for (let turn = 0; turn < 100; turn++) await search(9000 + turn);

  const [start, searches, megabytes] = [performance.now(), [], []];
  for (let turn = 0; turn < PER_SECOND * SECONDS; turn++) {
    await sleep(Math.max(0, start + (1000 * turn) / PER_SECOND - performance.now()));
    searches.push(search(turn));
    if ((turn + 1) % (10 * PER_SECOND) === 0) megabytes.push(execFileSync('ps', ['-o', 'rss=', '-p', child.pid]) >> 10);
  }
  const times = (await Promise.all(searches)).filter(Boolean);
  const perSecond = Number(((1000 * times.length) / (performance.now() - start)).toFixed(1));
  child.kill();
  return [
    {
      items: ITEMS,
      perSecond,
      errors: searches.length - times.length,
      ...summary(times),
      'MB every 10 s': megabytes.join(' '),
    },
  ];
}

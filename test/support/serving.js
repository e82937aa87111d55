import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { after } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { emptyState } from 'pref-search/engine';

const running = new Set();
after(() => running.forEach((child) => child.kill('SIGKILL')));

/** Starts the command. `said` grows with all that it prints, and `ended` gives its exit code. */
export function start(words, env = {}) {
  const child = spawn(process.execPath, ['dist/cli.js', ...words], { env: { ...process.env, ...env } });
  running.add(child);
  const command = {
    said: '',
    ended: once(child, 'close').then(([code]) => code),
    stop: (signal) => (child.kill(signal), command.ended),
    child,
  };
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (command.said += text));
  return command;
}

export async function until(holds, what) {
  for (const end = Date.now() + 60_000; Date.now() < end; await sleep(20)) if (await holds()) return;
  throw new Error(`It never came to this: ${what?.() ?? holds}`);
}

/** A running `pref-search serve`, on a free port unless one is named. `ask` gives the status and the reply. */
export async function serve(...words) {
  const server = start(['serve', '--port', '0', ...words]);
  await until(
    () => /endpoint is/.test(server.said) || server.child.exitCode !== null,
    () => server.said,
  );
  const [address] = /(?<=endpoint is )\S+/.exec(server.said) ?? [];
  if (!address) throw new Error(server.said);
  async function ask(name, args = [], headers = {}) {
    const response = await fetch(`${address}v1/${name}`, { method: 'POST', headers, body: JSON.stringify({ args }) });
    return { status: response.status, headers: response.headers, ...(await response.json()) };
  }
  return Object.assign(server, { address, ask });
}

export const stateOf = (...preferences) => ({ ...emptyState(), preferences });

import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';

/**
 * Runs a shell command until it ends well, or until it prints a loopback address, as a server does.
 * Gives its `output`, and for a server its `address` and a way to `stop` it.
 */
export async function launch(command, options) {
  const child = spawn('bash', ['-eo', 'pipefail', '-c', command], {
    ...options,
    detached: true,
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  const ended = once(child, 'close');
  const stop = async () => {
    if (child.exitCode === null && child.signalCode === null) process.kill(-child.pid);
    await ended;
  };
  const patience = setTimeout(stop, 400_000);
  let [output, errors] = ['', ''];
  child.stderr.on('data', (text) => (errors += text));
  const serving = new Promise((resolve) =>
    child.stdout.on('data', (text) => {
      const [address] = /http:\/\/(127\.0\.0\.1|localhost):\d+\/?/.exec((output += text)) ?? [];
      if (address && options.serves) resolve(address);
    }),
  );
  const address = await Promise.race([serving, ended.then(() => undefined)]);
  clearTimeout(patience);
  assert.ok(options.serves ? address : child.exitCode === 0, `${command}\n${output}${errors}`);
  return { output, address, stop };
}

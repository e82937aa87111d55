// Runs a command beside a two-node cluster, which it finds in OPENSEARCH_URLS and OPENSEARCH_PIDS.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { startCluster } from './opensearch.js';

const { urls, pids, stop } = await startCluster();
const [command, ...words] = process.argv.slice(2);
const child = spawn(command, words, {
  stdio: 'inherit',
  env: { ...process.env, OPENSEARCH_URLS: urls.join(), OPENSEARCH_PIDS: pids.join() },
});
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => child.kill(signal));
const [code] = await once(child, 'exit').finally(stop);
process.exitCode = code ?? 1;

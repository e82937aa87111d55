import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { homedir, tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

const PACKAGE = 'opensearch=3.5';
const NOBODY = 65534;
const isRoot = process.getuid?.() === 0;
// OpenSearch refuses to run as root, and nobody else can read root's home.
const prefix =
  process.env.OPENSEARCH_PREFIX ?? join(isRoot ? '/var/cache' : join(homedir(), '.cache'), 'pref-search-opensearch');
const home = join(prefix, 'libexec/opensearch');

function install() {
  if (existsSync(join(home, 'plugins'))) return;
  console.error(`Installing ${PACKAGE} from conda-forge into ${prefix} (740 MB).`);
  try {
    execFileSync(
      'micromamba',
      ['create', '--yes', '--quiet', '--prefix', prefix, '--override-channels', '--channel', 'conda-forge', PACKAGE],
      { stdio: 'inherit' },
    );
  } catch (cause) {
    throw new Error('OpenSearch could not be installed. That takes micromamba on the PATH.', { cause });
  }
  mkdirSync(join(home, 'plugins'));
}

async function freePorts(count) {
  const servers = Array.from({ length: count }, () => createServer().listen(0, '127.0.0.1'));
  await Promise.all(servers.map((server) => once(server, 'listening')));
  const ports = servers.map((server) => server.address().port);
  await Promise.all(servers.map((server) => once(server.close(), 'close')));
  return ports;
}

function startNode(folder, settings) {
  const [config, logs] = [join(folder, 'config'), join(folder, 'logs')];
  cpSync(join(home, 'config'), config, { recursive: true, dereference: true });
  for (const name of ['data', 'logs', 'tmp']) mkdirSync(join(folder, name));
  const options = join(config, 'jvm.options');
  writeFileSync(options, readFileSync(options, 'utf8').replace(/(?<![\w/])logs\//g, `${logs}/`));
  if (isRoot) execFileSync('chown', ['-R', `${NOBODY}:${NOBODY}`, folder]);
  const all = {
    ...settings,
    'network.host': '127.0.0.1',
    'path.data': join(folder, 'data'),
    'path.logs': logs,
    'cluster.routing.allocation.disk.threshold_enabled': false,
  };
  const node = spawn(
    join(home, 'bin/opensearch'),
    Object.entries(all).map(([name, value]) => `-E${name}=${value}`),
    {
      ...(isRoot && { uid: NOBODY, gid: NOBODY }),
      cwd: folder,
      stdio: ['ignore', 'pipe', 'pipe'],
      env: {
        PATH: process.env.PATH,
        OPENSEARCH_JAVA_HOME: join(prefix, 'lib/jvm'),
        OPENSEARCH_PATH_CONF: config,
        OPENSEARCH_TMPDIR: join(folder, 'tmp'),
        OPENSEARCH_JAVA_OPTS: '-Xms1g -Xmx1g',
      },
    },
  );
  node.said = '';
  for (const stream of [node.stdout, node.stderr])
    stream.on('data', (text) => (node.said = (node.said + text).slice(-4000)));
  return node;
}

/** Two nodes on loopback, with no security and with data that is thrown away. Installs OpenSearch if need be. */
export async function startCluster() {
  install();
  const folder = mkdtempSync(join(tmpdir(), 'pref-search-cluster-'));
  chmodSync(folder, 0o755);
  const ports = await freePorts(4);
  const [http, transport] = [ports.slice(0, 2), ports.slice(2)];
  const nodes = http.map((port, at) =>
    startNode(join(folder, `node-${at}`), {
      'node.name': `node-${at}`,
      'http.port': port,
      'transport.port': transport[at],
      'discovery.seed_hosts': transport.map((other) => `127.0.0.1:${other}`).join(),
      'cluster.initial_cluster_manager_nodes': 'node-0',
    }),
  );
  const closed = Promise.all(nodes.map((node) => once(node, 'close')));
  const stop = async () => {
    for (const node of nodes) node.kill('SIGKILL');
    await closed;
    rmSync(folder, { recursive: true });
  };
  const urls = http.map((port) => `http://127.0.0.1:${port}`);
  const isUp = (url) =>
    fetch(`${url}/_cluster/health?wait_for_nodes=2&timeout=1s`).then(
      ({ ok }) => ok,
      () => false,
    );
  for (const end = Date.now() + 180_000; !(await Promise.all(urls.map(isUp))).every(Boolean); await sleep(500)) {
    if (Date.now() < end && nodes.every(({ exitCode }) => exitCode === null)) continue;
    await stop();
    throw new Error(`OpenSearch did not start:\n${nodes.map(({ said }) => said).join('\n')}`);
  }
  return { urls, pids: nodes.map(({ pid }) => pid), stop };
}

import { once } from 'node:events';
import { createServer } from 'node:http';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';

const folder = (name) => sirv(fileURLToPath(new URL(`../${name}`, import.meta.url)), { dev: true, etag: true });

/** Serves the demo and the built script on loopback, on `port` or, if that is taken, on any free one. */
export async function serveDemo(port = 0) {
  const [demo, dist] = [folder('demo'), folder('dist')];
  const server = createServer((request, response) => demo(request, response, () => dist(request, response)));
  const listen = (wanted) => once(server.listen(wanted, '127.0.0.1'), 'listening');
  await listen(port).catch(() => listen(0));
  return { server, address: `http://127.0.0.1:${server.address().port}/` };
}

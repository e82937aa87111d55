import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { PrefSearchError } from '@pref-search/engine';

/** Gives the address at which the server now listens. */
export async function listen(server: Server, port: number, host = '127.0.0.1'): Promise<string> {
  await once(server.listen(port, host), 'listening').catch((cause: Error) => {
    throw new PrefSearchError(
      'invalid-option',
      `The port ${port} cannot be used (${cause.message}). Give another with --port.`,
      { cause },
    );
  });
  return `http://${host.includes(':') ? `[${host}]` : host}:${(server.address() as AddressInfo).port}/`;
}

/** Aborts at Ctrl+C, or when the system asks the process to end. A second signal ends it at once. */
export function stopSignal(): AbortSignal {
  const stopping = new AbortController();
  const stop = () => {
    process.off('SIGINT', stop).off('SIGTERM', stop);
    stopping.abort();
  };
  process.on('SIGINT', stop).on('SIGTERM', stop);
  return stopping.signal;
}

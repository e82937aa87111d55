import { stat } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { PrefSearchError, type Schema, type Warning } from '@pref-search/engine';
import type { OwnerOptions, Store } from '../store.js';
import { startThread } from './thread.js';

const POLL_MS = 500;

export interface FileOptions extends OwnerOptions {
  /** The object, or the path of its file, which is then watched too. */
  schema?: string | Schema;
  /** Called after each reading, the first included. */
  onLoad?(size: number, warnings: Warning[]): void;
  /** Called when a changed file is refused. The catalog that was there goes on serving. */
  onRefusal?(error: Error): void;
}

/** Serves a file from memory, and reads it again when it changes. */
export async function fromFile(file: string, { onLoad, onRefusal, ...options }: FileOptions = {}): Promise<Store> {
  // Polled, since a watch is lost when a file or a link is swapped, and does not work on every mount.
  const stampOf = (path: string) =>
    stat(path).then(
      ({ ino, size, ctimeMs }) => [ino, size, ctimeMs],
      () => [],
    );
  const paths = typeof options.schema === 'string' ? [file, options.schema] : [file];
  const stamps = async () => JSON.stringify(await Promise.all(paths.map(stampOf)));
  let served = await stamps();
  let thread = await startThread({ file, ...options });
  onLoad?.(thread.size, thread.warnings);
  const closing = new AbortController();

  async function reload(stamp: string): Promise<void> {
    const next = await startThread({ file, ...options });
    if (closing.signal.aborted || (await stamps()) !== stamp) return next.close(); // It was still being written.
    if (next.read === 0 && thread.read > 0) {
      await next.close();
      throw new PrefSearchError(
        'invalid-catalog',
        `The catalog ${file} has no items now. Restart the server if that is meant.`,
      );
    }
    const former = thread;
    thread = next;
    onLoad?.(next.size, next.warnings);
    await former.close();
  }

  const watching = (async () => {
    for (let seen = served; await sleep(POLL_MS, true, { signal: closing.signal }).catch(() => false);) {
      const [before, stamp] = [seen, (seen = await stamps())];
      if (stamp !== before || (stamp === served && !thread.hasEnded())) continue;
      served = stamp;
      await reload(stamp).catch((error: Error) => onRefusal?.(error));
    }
  })();

  return {
    ask: (request) => thread.ask(request),
    health: () => thread.ask({ name: 'check', args: [] }).then(() => thread.size),
    async close() {
      closing.abort();
      await watching;
      await thread.close();
    },
  };
}

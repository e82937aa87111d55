import { PrefSearchError } from '@pref-search/engine';
import { type Engine, engineOver, type Reply, valueIn } from '@pref-search/engine/port';
import type { Watcher } from './port.js';

const SLOW_MS = 1000;
const PATIENCE_MS = 15_000;

/** The engine of a pref-search server. `signal` drops the first call, which is part of loading. */
export function engineAt(endpoint: string, signal: AbortSignal, watcher: Watcher): Engine {
  /** Names the server's schema. It refuses calls that were made for another. */
  let edition: string | undefined;
  let overdue = 0;
  return engineOver(async ({ name, args }) => {
    let isOverdue = false;
    const timer = setTimeout(() => watcher.slow((isOverdue = ++overdue > 0)), SLOW_MS);
    const patience = AbortSignal.timeout(PATIENCE_MS);
    const reply: (Reply & { edition?: string }) | undefined = await fetch(
      endpoint.replace(/\/*(?=\?|$)/, `/v1/${name}`),
      {
        method: 'POST',
        headers: { 'content-type': 'application/json' },
        body: JSON.stringify({ edition, args }),
        signal: edition ? patience : AbortSignal.any([patience, signal]),
      },
    )
      .then((response) => response.json())
      .catch(() => undefined);
    clearTimeout(timer);
    if (isOverdue) watcher.slow(--overdue > 0);
    // Anything else came from a proxy, or from no server at all.
    if (!reply?.edition && !reply?.error?.code) {
      throw new PrefSearchError(
        'unavailable',
        `The search server at "${endpoint}" gave no answer. Check that it runs, and that --allow-origin names ${location.origin}.`,
      );
    }
    edition ??= reply.edition;
    return valueIn(reply);
  });
}

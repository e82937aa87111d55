import { totalmem } from 'node:os';
import { Worker } from 'node:worker_threads';
import { PrefSearchError, type Warning } from '@pref-search/engine';
import { callsTo } from '@pref-search/engine/port';
import type { Store, StoreRequest } from '../store.js';
import type { Opening } from './catalog-thread.js';

/** Past this many waiting requests, a further one would wait for seconds, and is better refused. */
const MOST_WAITING = 500;

export interface Loaded {
  /** The items that are served, and all that the file holds. */
  size: number;
  read: number;
  warnings: Warning[];
}

export interface Thread extends Loaded, Pick<Store, 'ask' | 'close'> {
  hasEnded(): boolean;
}

/** One reading of a file, on a thread of its own, so that another can be read while this one answers. */
export async function startThread(opening: Opening): Promise<Thread> {
  const worker = new Worker(new URL('./catalog-thread.js', import.meta.url), {
    execArgv: [],
    resourceLimits: { maxOldGenerationSizeMb: totalmem() / 2 ** 21 },
  });
  const { send, fail } = callsTo<Opening | StoreRequest>({
    post: (message) => worker.postMessage(message),
    listen: (hear) => worker.on('message', hear as () => void),
  });
  let [hasEnded, reason] = [false, 'it was stopped'];
  const ended = () => ({ code: 'unavailable' as const, message: `The catalog is not loaded (${reason}). Try again.` });
  worker.on('error', ({ code, name }: NodeJS.ErrnoException) => (reason = code ?? name));
  worker.on('exit', () => ((hasEnded = true), fail(ended())));
  const waiting = new Set<Promise<unknown>>();
  const close = async () => {
    await Promise.allSettled(waiting);
    await worker.terminate();
  };
  const loaded = (await send(opening).catch(async (error: unknown) => {
    await close();
    throw error;
  })) as Loaded;

  async function ask(request: StoreRequest): ReturnType<Store['ask']> {
    if (hasEnded) throw new PrefSearchError('unavailable', ended().message);
    if (waiting.size >= MOST_WAITING) throw new PrefSearchError('unavailable', 'The server is overloaded. Try again.');
    const answer = send(request) as ReturnType<Store['ask']>;
    waiting.add(answer);
    return answer.finally(() => waiting.delete(answer));
  }
  return { ...loaded, ask, close, hasEnded: () => hasEnded };
}

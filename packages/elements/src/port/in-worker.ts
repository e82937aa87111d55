import type { Schema } from '@pref-search/engine';
import { type Call, callsTo, engineOver } from '@pref-search/engine/port';
import { newWorker } from './new-worker.js';
import type { Port } from './port.js';

/** What a worker is told to read, before any call. */
export interface Reading {
  file: Blob;
  schema: Schema | undefined;
  subject: string;
}

/** Reads a catalog in a worker. Gives nothing where the page cannot have one. */
export async function engineInWorker(reading: Reading, signal: AbortSignal): Promise<Omit<Port, 'info'> | undefined> {
  let running = await start(reading, signal);
  if (!running) return undefined;
  let restart: Promise<unknown> | undefined;
  let [isInUse, calls] = [false, 0];
  // Not at once: an element that moves in the page is removed first, and one answer often leads to the next call.
  const stopIfIdle = () =>
    setTimeout(() => {
      if (isInUse || calls > 0) return;
      running?.stop();
      running = restart = undefined;
    });
  const engine = engineOver(async (call) => {
    calls++;
    try {
      if (!running) await (restart ??= start(reading).then((started) => (running = started)));
      return await running!.send(call);
    } finally {
      calls--;
      stopIfIdle();
    }
  });
  stopIfIdle();
  return { ...engine, hold: (given) => void ((isInUse = given), stopIfIdle()) };
}

async function start(reading: Reading, signal?: AbortSignal) {
  const worker = await newWorker();
  if (!worker) return undefined;
  const { send, fail } = callsTo<Reading | Call>({
    post: (message) => worker.postMessage(message),
    listen: (hear) => (worker.onmessage = ({ data }) => hear(data as never)),
  });
  const stop = () => {
    worker.terminate();
    fail({
      code: 'load-failed',
      message: `${reading.subject} stopped its worker. It may be too large for this device.`,
    });
  };
  worker.onerror = stop;
  signal?.addEventListener('abort', stop);
  try {
    signal?.throwIfAborted();
    // As JSON, since a framework's proxy around a schema cannot be cloned.
    await send({ ...reading, schema: reading.schema && JSON.parse(JSON.stringify(reading.schema)) });
  } catch (error) {
    stop();
    throw error;
  } finally {
    signal?.removeEventListener('abort', stop);
  }
  return { send: (call: Call) => send(JSON.parse(JSON.stringify(call))), stop };
}

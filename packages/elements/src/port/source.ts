import { type Catalog, createCatalog, readCatalog, type Schema } from '@pref-search/engine';
import { answer, type Engine, engineOver } from '@pref-search/engine/port';
import { fetchFile, fetchSetting } from './fetching.js';
import type { Port, Watcher } from './port.js';
import { engineAt } from './server.js';
import { engineInWorker } from './in-worker.js';

/** A file of this size takes about as long to read as a worker takes to start. */
const LEAST_BYTES_FOR_A_WORKER = 100_000;

/** Where a catalog comes from: the first of `items`, `endpoint`, `src` and `text` that is given. */
export interface Source {
  items?: unknown;
  endpoint?: string;
  src?: string;
  text?: string;
  /** An address, JSON text or an object. */
  schema?: string | Schema;
}

export async function openPort(source: Source, signal: AbortSignal, watcher: Watcher): Promise<Port> {
  const { items, endpoint, src, text = '' } = source;
  const portOf = async (engine: Engine, base = document.baseURI): Promise<Port> => {
    const info = { ...(await engine.facts()), base };
    return { ...engine, info };
  };
  if (items === undefined && endpoint !== undefined) return portOf(engineAt(endpoint, signal, watcher));

  const [fetched, schema] = await Promise.all([
    items === undefined && src !== undefined ? fetchFile(src, 'The catalog', signal, watcher) : undefined,
    fetchSetting(source.schema, 'The schema', signal) as Promise<Schema | undefined>,
  ]);
  signal.throwIfAborted();
  // Items stay in the page: copying them to a worker would take as long as reading them, and the host wants its own back.
  if (items !== undefined) return portOf(inPage(createCatalog(items, schema)));
  const { file = new Blob([text]), subject = 'The catalog in the page', base } = fetched ?? {};
  const inWorker = file.size >= LEAST_BYTES_FOR_A_WORKER && (await engineInWorker({ file, schema, subject }, signal));
  const whole = inWorker ? '' : fetched ? await file.text() : text;
  signal.throwIfAborted();
  return portOf(inWorker || inPage(readCatalog(whole, schema, subject)), base);
}

function inPage(catalog: Catalog): Engine {
  return engineOver(async (call) => answer(catalog, call));
}

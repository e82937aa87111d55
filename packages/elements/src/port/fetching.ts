import { parseJson, PrefSearchError } from '@pref-search/engine';
import type { Watcher } from './port.js';

export interface Fetched {
  file: Blob;
  subject: string;
  /** The address that it came from in the end. */
  base: string;
}

/** Reads a setting that is an address, JSON text or already an object. */
export async function fetchSetting(setting: unknown, name: string, signal?: AbortSignal): Promise<unknown> {
  if (typeof setting !== 'string') return setting;
  if (/^\s*[{[]/.test(setting)) return parseJson(setting, name);
  const { file, subject } = await fetchFile(setting, name, signal);
  return parseJson(await file.text(), subject);
}

export async function fetchFile(
  address: string,
  name: string,
  signal?: AbortSignal,
  watcher?: Watcher,
): Promise<Fetched> {
  const subject = `${name} at "${address}"`;
  const unreachable = (cause: unknown): never => {
    throw new PrefSearchError(
      'load-failed',
      `${subject} could not be fetched. Check the address and the connection. ` +
        'The page must be served over HTTP, and a file on another site needs an Access-Control-Allow-Origin header.',
      { cause },
    );
  };
  const response = await fetch(address, { signal }).catch(unreachable);
  if (!response.ok) {
    const fix = response.status >= 500 ? 'Try again, or check the server' : 'Check the address, and that it is public';
    throw new PrefSearchError('load-failed', `${subject} gave the status ${response.status}. ${fix}.`);
  }
  const length = Number(response.headers.get('content-length'));
  let received = 0;
  const counting = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      received += chunk.length;
      // A compressed file outgrows the length that it declares.
      watcher?.downloaded(received < length ? received / length : undefined);
      stream.enqueue(chunk);
    },
  });
  const file = await new Response(response.body?.pipeThrough(counting)).blob().catch(unreachable);
  return { file, subject, base: /^https?:/.test(response.url) ? response.url : document.baseURI };
}

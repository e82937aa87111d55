import { parseJson, PrefSearchError, type Schema } from '@pref-search/engine';

/** Where a catalog comes from: the first of `items`, `src` and `text` that is given. */
export interface Source {
  items?: unknown;
  src?: string;
  text?: string;
  /** An address, JSON text or an object. */
  schema?: string | Schema;
}

export interface Fetched {
  json: unknown;
  /** The address that it came from in the end. */
  base: string;
}

export async function fetchCatalog({ items, src, text = '' }: Source, signal: AbortSignal): Promise<Fetched> {
  if (items === undefined && src !== undefined) return fetchJson(src, 'The catalog', signal);
  return { json: items ?? parseJson(text, 'The catalog in the page'), base: document.baseURI };
}

/** Reads a setting that is an address, JSON text or already an object. */
export async function fetchSetting(setting: unknown, subject: string, signal?: AbortSignal): Promise<unknown> {
  if (typeof setting !== 'string') return setting;
  return /^\s*[{[]/.test(setting) ? parseJson(setting, subject) : (await fetchJson(setting, subject, signal)).json;
}

async function fetchJson(address: string, name: string, signal?: AbortSignal): Promise<Fetched> {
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
  const json = parseJson(await response.text().catch(unreachable), subject);
  return { json, base: /^https?:/.test(response.url) ? response.url : document.baseURI };
}

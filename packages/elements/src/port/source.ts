import { type Catalog, createCatalog, parseJson, PrefSearchError, readCatalog, type Schema } from '@pref-search/engine';

/** Where a catalog comes from: the first of `items`, `src` and `text` that is given. */
export interface Source {
  items?: unknown;
  src?: string;
  text?: string;
  /** An address, JSON text or an object. */
  schema?: string | Schema;
}

interface Fetched {
  text: string;
  subject: string;
  /** The address that it came from in the end. */
  base: string;
}

export async function loadCatalog(
  { items, src, text = '', schema: setting }: Source,
  signal: AbortSignal,
): Promise<{ catalog: Catalog; base: string }> {
  const inPage: Fetched = { text, subject: 'The catalog in the page', base: document.baseURI };
  const [file, schema] = await Promise.all([
    items === undefined && src !== undefined ? fetchText(src, 'The catalog', signal) : inPage,
    fetchSetting(setting, 'The schema', signal) as Promise<Schema | undefined>,
  ]);
  signal.throwIfAborted();
  return {
    catalog: items === undefined ? readCatalog(file.text, schema, file.subject) : createCatalog(items, schema),
    base: file.base,
  };
}

/** Reads a setting that is an address, JSON text or already an object. */
export async function fetchSetting(setting: unknown, name: string, signal?: AbortSignal): Promise<unknown> {
  if (typeof setting !== 'string') return setting;
  const { text, subject } = /^\s*[{[]/.test(setting)
    ? { text: setting, subject: name }
    : await fetchText(setting, name, signal);
  return parseJson(text, subject);
}

async function fetchText(address: string, name: string, signal?: AbortSignal): Promise<Fetched> {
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
  const text = await response.text().catch(unreachable);
  return { text, subject, base: /^https?:/.test(response.url) ? response.url : document.baseURI };
}

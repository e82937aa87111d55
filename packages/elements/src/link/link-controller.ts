import { type Preference, PrefSearchError } from '@pref-search/engine';
import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { type Link, readLink, writeLink } from './format.js';

const keysInUse = new Set<string>();

/** Keeps the preferences in one query parameter, and leaves the rest of the address as the host wrote it. */
export class LinkController implements ReactiveController {
  readonly #host: ReactiveControllerHost & Element & { urlKey?: string };
  /** Takes nothing where the parameter is absent, which means "untouched". */
  readonly #follow: (link: Link | undefined) => void;
  readonly #report: (error: unknown) => void;
  #asked: string | undefined;
  #key: string | undefined;
  /** The parameter as it was last read or written, and the link to the view on show. */
  #parameter: string | null = null;
  #shown: string | undefined;

  constructor(
    host: ReactiveControllerHost & Element,
    follow: (link: Link | undefined) => void,
    report: (error: unknown) => void,
  ) {
    [this.#host, this.#follow, this.#report] = [host, follow, report];
    host.addController(this);
  }

  hostConnected(): void {
    addEventListener('popstate', this.#read);
  }

  hostDisconnected(): void {
    removeEventListener('popstate', this.#read);
    this.#claim(undefined);
  }

  hostUpdate(): void {
    const { urlKey, isConnected } = this.#host;
    const asked = isConnected && typeof urlKey === 'string' ? urlKey || 'pref' : undefined;
    if (asked === this.#asked) return;
    this.#claim(asked);
    // A new key with no parameter leaves the search as it is.
    if (this.#key !== undefined && !new URLSearchParams(location.search).has(this.#key)) this.#parameter = null;
    this.#read();
  }

  /** Notes each view. One that the visitor caused gets an entry in the history, if its preferences are new. */
  viewed(preferences: readonly Preference[], isVisitors: boolean): void {
    const [key, before] = [this.#key, this.#shown];
    const text = (this.#shown = writeLink(preferences));
    if (key === undefined || !isVisitors || text === before) return;
    const own = `${new URLSearchParams({ [key]: text })}`.replace(/%(7E|3A|2C|21)/g, decodeURIComponent);
    const pairs = location.search.slice(1).split('&').filter(Boolean);
    const isOwn = (pair: string) => new URLSearchParams(pair).has(key);
    const address = new URL(location.href);
    address.search = (pairs.some(isOwn) ? pairs.map((pair) => (isOwn(pair) ? own : pair)) : [...pairs, own]).join('&');
    try {
      // A router keeps its place in the state, and reloads the page at an entry that lacks it.
      history.pushState(history.state, '', address);
    } catch {
      return; // A frame with no address of its own has no history to write.
    }
    this.#parameter = new URLSearchParams(own).get(key);
  }

  #claim(asked: string | undefined): void {
    keysInUse.delete(this.#key!);
    this.#asked = asked;
    this.#key = keysInUse.has(asked!) ? undefined : asked;
    if (this.#key !== undefined) keysInUse.add(this.#key);
    else if (asked !== undefined)
      this.#report(
        new PrefSearchError(
          'invalid-option',
          `Another search on this page has the url-key "${asked}". Give each its own.`,
        ),
      );
  }

  readonly #read = (): void => {
    const parameter = this.#key === undefined ? this.#parameter : new URLSearchParams(location.search).get(this.#key);
    if (parameter === this.#parameter) return;
    this.#parameter = parameter;
    this.#follow(parameter === null ? undefined : readLink(parameter));
  };
}

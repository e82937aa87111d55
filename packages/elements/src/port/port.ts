import type { Options, State } from '@pref-search/engine';
import type { CatalogFacts, Engine } from '@pref-search/engine/port';

export interface CatalogInfo extends CatalogFacts {
  /** What the catalog's relative addresses resolve against. */
  base: string;
}

/** The elements' only way to the engine, whether that is in the page, in a worker or on a server. */
export interface Port extends Engine {
  readonly info: CatalogInfo;
  /** Says whether the port is in use. A worker ends when it is not, and starts again if it is asked something. */
  hold?(isInUse: boolean): void;
}

/** What a port tells of the work that it is waiting for. */
export interface Watcher {
  /** The share of the file that has come, where its length is known. */
  downloaded(share: number | undefined): void;
  slow(isSlow: boolean): void;
}

/** Puts a question that changes nothing to the engine. If that fails, the search says so, and the promise never settles. */
export type Ask = <Answer>(
  question: (port: Port, state: State, options: Options) => Promise<Answer>,
) => Promise<Answer>;

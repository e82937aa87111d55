import { createHash } from 'node:crypto';
import type { Preference, Prior, ResolvedSchema } from '@pref-search/engine';

/** What the owner sets, and no visitor can change. */
export interface OwnerOptions {
  /** Items that do not meet these are not served, in any way. */
  filter?: readonly Preference[];
  /** Takes the place of any prior that a page sends. */
  prior?: Prior;
}

/** A catalog that a server answers from. Made by `fromCatalog`, `fromFile` or `fromOpenSearch`. */
export interface Store {
  /** Answers one request of the protocol. `edition` names the schema, and a request that was made for another is refused. */
  ask(request: { name: string; args: unknown[]; edition?: string }): Promise<{ value: unknown; edition: string }>;
  /** Gives the number of items, and rejects if searches would fail. */
  health(): Promise<number>;
  close(): Promise<void>;
}

export type StoreRequest = Parameters<Store['ask']>[0];

/**
 * The same on every copy of a server, for as long as the attributes keep their meaning and the ids their items.
 * Where ids go by place, `contents` must tell one set of items from another.
 */
export function editionOf(schema: ResolvedSchema, contents: (string | NodeJS.ArrayBufferView)[]): string {
  return contents
    .reduce((hash, part) => hash.update(part), createHash('sha256').update(JSON.stringify(schema)))
    .digest('base64url')
    .slice(0, 12);
}

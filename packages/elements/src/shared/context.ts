import { createContext } from '@lit/context';
import type { CritiqueRequest, Options, View } from '@pref-search/engine';
import type { CardRenderer } from '../cards/own-card.js';
import type { Ask, CatalogInfo } from '../port/port.js';
import type { Profile } from '../profile/profile.js';
import type { Words } from '../words/words.js';

/** A value that the visitor is reacting to, and the button that they pressed. */
export interface OpenCritique {
  request: CritiqueRequest;
  anchor: HTMLElement;
}

/** What `<pref-search>` tells its parts. There is a new one for each change, and none until a catalog is loaded. */
export interface Snapshot {
  info: CatalogInfo;
  view: View;
  words: Words;
  /** Whether the visitor has stated anything that orders the items. */
  started: boolean;
  canUndo: boolean;
  critique?: OpenCritique;
  /** Whether there is a position to measure distances from. */
  isPlaced: boolean;
  /** `given` where the host has set the position. */
  locating?: 'asking' | 'failed' | 'given';
  /** Whose past a start from the profile would draw on, until it has been made. */
  recall?: 'own' | 'others';
  /** Only with `remember`. */
  profile?: Profile;
  /** The name of this visit among the profile's. */
  visit?: string;
  mode: NonNullable<Options['mode']>;
  /** In `form` mode, until the visitor asks for results. */
  isAsking: boolean;
  /** Whether the catalog, under the host's filter, has no items at all. */
  isEmpty: boolean;
  /** The host's own card. */
  card?: CardRenderer | HTMLTemplateElement;
  ask: Ask;
}

export const searchContext = createContext<Snapshot | undefined>('pref-search');

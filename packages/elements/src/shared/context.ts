import { createContext } from '@lit/context';
import type { CritiqueRequest, Critiques, View } from '@pref-search/engine';
import type { CatalogInfo } from '../port/port.js';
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
  critiques(request: CritiqueRequest): Promise<Critiques>;
}

export const searchContext = createContext<Snapshot | undefined>('pref-search');

import { ContextRoot } from '@lit/context';
import { version } from '../../../package.json';
import { CritiqueMenu } from './critique-menu/critique-menu.js';
import { PrefInput } from './pref-input/pref-input.js';
import { PrefForm } from './pref-form/pref-form.js';
import { PrefTradeOffs } from './pref-trade-offs/pref-trade-offs.js';
import { PrefBasket } from './pref-basket/pref-basket.js';
import { PrefPlot } from './pref-plot/pref-plot.js';
import { PrefCandidates } from './pref-candidates/pref-candidates.js';
import { PrefChips } from './pref-chips/pref-chips.js';
import { PrefProfile } from './pref-profile/pref-profile.js';
import type { PrefEvents } from './pref-search/events.js';
import { PrefSearch } from './pref-search/pref-search.js';
import { PrefStart } from './pref-start/pref-start.js';
import { PrefSummary } from './pref-summary/pref-summary.js';
import { SuggestionList } from './suggestion-list/suggestion-list.js';

// The provider comes first, so that parts that are already in the page find it when they upgrade.
const elements = {
  'pref-search': PrefSearch,
  'pref-summary': PrefSummary,
  'pref-start': PrefStart,
  'pref-profile': PrefProfile,
  'pref-input': PrefInput,
  'pref-form': PrefForm,
  'pref-trade-offs': PrefTradeOffs,
  'pref-basket': PrefBasket,
  'pref-plot': PrefPlot,
  'pref-chips': PrefChips,
  'pref-candidates': PrefCandidates,
  'suggestion-list': SuggestionList,
  'critique-menu': CritiqueMenu,
};

// A part may be slotted into a host's component that draws its <pref-search> later.
if (globalThis.document && !customElements.get('pref-search')) new ContextRoot().attach(document.documentElement);

const taken: string[] = [];
for (const [tag, element] of Object.entries(elements)) {
  const first = customElements.get(tag) as { version?: string } | undefined;
  if (!first) customElements.define(tag, Object.assign(element, { version }));
  else if (first.version !== version) taken.push(tag);
}
if (taken.length > 0)
  console.warn(`<pref-search> ${version} cannot define ${taken.join(', ')}: another version or script already has.`);

declare global {
  interface HTMLElementTagNameMap {
    'pref-search': PrefSearch;
    'pref-summary': PrefSummary;
    'pref-start': PrefStart;
    'pref-profile': PrefProfile;
    'pref-input': PrefInput;
    'pref-form': PrefForm;
    'pref-trade-offs': PrefTradeOffs;
    'pref-basket': PrefBasket;
    'pref-plot': PrefPlot;
    'pref-chips': PrefChips;
    'pref-candidates': PrefCandidates;
    'suggestion-list': SuggestionList;
    'critique-menu': CritiqueMenu;
  }
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- Merging is the only way to add events.
  interface GlobalEventHandlersEventMap extends PrefEvents {}
}

export {
  CritiqueMenu,
  PrefInput,
  PrefForm,
  PrefTradeOffs,
  PrefBasket,
  PrefPlot,
  PrefCandidates,
  PrefChips,
  type PrefEvents,
  PrefProfile,
  PrefSearch,
  PrefStart,
  PrefSummary,
  SuggestionList,
};
export type {
  Case,
  ErrorCode,
  HostStrategy,
  Preference,
  Prior,
  ResolvedSchema,
  Result,
  Schema,
  Suggestion,
  View,
  Warning,
} from '@pref-search/engine';
export type { Card, CardRenderer } from './cards/own-card.js';
export type { Cause } from './pref-search/events.js';
export type { Messages } from './words/language.js';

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
for (const [tag, element] of Object.entries(elements))
  if (!customElements.get(tag)) customElements.define(tag, element);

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
export type { Case, HostStrategy, Preference, Prior, Result, Schema, Suggestion, View } from '@pref-search/engine';
export type { Messages } from './words/language.js';

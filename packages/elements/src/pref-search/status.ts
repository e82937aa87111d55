import type { Action } from '@pref-search/engine';
import { html, nothing } from 'lit';
import { relaxedText } from '../pref-summary/pref-summary.js';
import type { Snapshot } from '../shared/context.js';
import type { Say } from '../words/language.js';
import type { Session } from './session.js';

/** What stands in for the search, or above it, while there is something other than items to show. */
export function statusOf(
  { loading, failure }: Session,
  search: Snapshot | undefined,
  say: Say,
  retry: () => void,
): unknown {
  if (failure) {
    return html`
      <div part="error" class="message" role="alert">
        <strong>${say.failed}</strong>
        <p class="muted">${failure.message}</p>
        <button type="button" class="button" @click=${retry}>${say.retry}</button>
      </div>
    `;
  }
  if (search && !search.isEmpty) return nothing;
  if (loading) {
    return html`
      <div part="loading" class="skeleton">
        <span class="unseen">${say.loading}</span>
        <div></div>
        <div></div>
        <div></div>
        <div></div>
      </div>
    `;
  }
  return html`<p part="empty" class="message">${search ? say.empty : say.noCatalog}</p>`;
}

/** What a screen reader is told after an action. */
export function announcementOf(search: Snapshot, action: Action | 'undo'): string {
  const { view, words, started } = search;
  const type = action === 'undo' ? action : action.type;
  if (type === 'pass') return view.suggestions.length > 0 ? words.say.announceOthers : words.say.noMoreSuggestions;
  if (type === 'choose' && view.chosen) return words.say.announceChosen(words.title(view.chosen));
  if (type === 'keep') return words.say.basket(view.kept.length);
  if (type === 'rate') return words.say.announceRated;
  if (type === 'page' && view.page)
    return words.say.page(words.format.number(view.page.number), words.format.number(view.page.count));
  const [best] = view.candidates;
  if (!(started || view.like) || !best) return `${words.count(view.total)}.`;
  const parts = [started && `${words.count(view.total)}, ${words.fullMatches(view)}.`, relaxedText(search)];
  return [...parts, words.say.announceBest(words.title(best))].filter(Boolean).join(' ');
}

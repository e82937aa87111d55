import type { Action } from '@pref-search/engine';
import { html, nothing } from 'lit';
import { relaxedText } from '../pref-summary/pref-summary.js';
import type { Snapshot } from '../shared/context.js';
import { messages } from '../words/messages.js';
import type { Session } from './session.js';

/** What stands in for the search, or above it, while there is something other than items to show. */
export function statusOf({ loading, failure }: Session, search: Snapshot | undefined, retry: () => void): unknown {
  if (failure) {
    return html`
      <div part="error" class="message" role="alert">
        <strong>${messages.failed}</strong>
        <p class="muted">${failure.message}</p>
        <button type="button" class="button" @click=${retry}>${messages.retry}</button>
      </div>
    `;
  }
  if (search && search.view.total > 0) return nothing;
  if (loading) {
    return html`
      <div part="loading" class="skeleton">
        <span class="unseen">${messages.loading}</span>
        <div></div>
        <div></div>
        <div></div>
        <div></div>
      </div>
    `;
  }
  return html`<p part="empty" class="message">${search ? messages.empty(search.words.nouns) : messages.noCatalog}</p>`;
}

/** What a screen reader is told after an action. */
export function announcementOf(search: Snapshot, action: Action | 'undo'): string {
  const { view, words, started } = search;
  const type = action === 'undo' ? action : action.type;
  if (type === 'pass') return messages.announceSuggestions(view.suggestions.length);
  if (type === 'choose' && view.chosen) return messages.announceChosen(words.title(view.chosen));
  if (type === 'rate') return messages.announceRated;
  if (type === 'page' && view.page)
    return messages.page(words.format.number(view.page.number), words.format.number(view.page.count));
  const [best] = view.candidates;
  if (!(started || view.like) || !best) return `${words.count(view.total)}.`;
  const parts = [started && `${words.count(view.total)}, ${words.fullMatches(view)}.`, relaxedText(search)];
  return [...parts, messages.announceBest(words.title(best))].filter(Boolean).join(' ');
}

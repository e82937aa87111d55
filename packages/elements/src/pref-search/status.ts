import type { Action } from '@pref-search/engine';
import { css, html, nothing } from 'lit';
import { isOutage } from '../port/outage.js';
import { relaxedText } from '../pref-summary/pref-summary.js';
import type { Snapshot } from '../shared/context.js';
import type { Say } from '../words/language.js';
import type { Session } from './session.js';

export const statusStyles = css`
  .notice {
    --_tone: var(--_accent);
    position: sticky;
    top: 0.5em;
    z-index: 1;
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 1em;
    min-height: 3.2em;
    margin-bottom: var(--_gap);
    padding-block: 0.4em;
    padding-inline: 1em 0.4em;
    border: 1px solid var(--_tone);
    border-radius: var(--_radius);
    background: color-mix(in srgb, var(--_tone) 10%, var(--_panel));
    font-size: 0.9em;
  }
  .notice[role='alert'] {
    --_tone: var(--_unmet);
  }
  /* It comes and goes by itself, so it must move nothing. */
  .notice.passing {
    position: fixed;
    inset: auto 0 1em;
    width: fit-content;
    margin: auto;
    padding-inline: 1em;
  }
  .notice.lasting {
    position: static;
  }
  progress {
    position: absolute;
    top: 3em;
    width: min(20em, 100%);
    accent-color: var(--_accent);
  }
`;

/** What stands in for the search, or above it, while there is something other than items to show. */
export function statusOf(session: Session, search: Snapshot | undefined, say: Say, retry: () => void): unknown {
  const { loading, downloaded, failure } = session;
  const again = html`<button type="button" class="button" @click=${retry}>${say.retry}</button>`;
  if (search && isOutage(failure))
    return html`<div part="error" class="notice" role="alert">${say.unavailable}${again}</div>`;
  if (failure) {
    return html`
      <div part="error" class="message" role="alert">
        <strong>${say.failed}</strong>
        <p class="muted">${failure.message}</p>
        ${again}
      </div>
    `;
  }
  if (search && !search.isEmpty) {
    return html`
      ${session.isLinkIncomplete ? html`<p part="notice" class="notice lasting" role="status">${say.linkIncomplete}</p>` : nothing}
      ${session.isSlow || loading ? html`<p part="loading" class="notice passing" role="status">${loading ? say.loading : say.slow}</p>` : nothing}
    `;
  }
  if (loading) {
    return html`
      <div part="loading" class="skeleton">
        <span class="unseen">${say.loading}</span>
        <progress aria-label=${say.loading} value=${downloaded ?? nothing}></progress>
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

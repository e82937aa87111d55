import type { Details } from '@pref-search/engine';
import { html, nothing, type TemplateResult } from 'lit';
import type { Snapshot } from '../shared/context.js';

/** An item's own description, and why it ranks where it does. */
export function explanation(
  { words, view, started, mode }: Snapshot,
  { description, rank, ties, losses }: Details,
): TemplateResult {
  const { say, format } = words;
  const loss = ({ preference, share }: Details['losses'][number]) =>
    say.quoted(words.preference(preference)) +
    (losses.length > 1 ? ` (${format.number(share, { style: 'percent' })})` : '');
  const why = [
    rank === undefined ? say.unranked : say.rank(rank, words.count(view.total)),
    losses.length > 0 && say.losesOn(format.list(losses.map(loss))),
    ties > 0 && say.tied(ties),
  ];
  return html`
    <div part="details" class="details small">
      ${description ? html`<p dir="auto">${description}</p>` : nothing}
      ${started && mode !== 'navigate' ? html`<p class="muted">${why.filter(Boolean).join(' ')}</p>` : nothing}
    </div>
  `;
}

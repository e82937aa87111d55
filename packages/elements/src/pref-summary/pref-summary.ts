import { html, nothing } from 'lit';
import type { Snapshot } from '../shared/context.js';
import { icons } from '../shared/icons.js';
import { Part } from '../shared/part.js';
import { baseStyles } from '../shared/styles.js';
import { messages } from '../words/messages.js';
import { styles } from './styles.js';

/**
 * How many items there are and how many meet everything, any musts that are set aside, Undo and Start over.
 * @tag pref-summary
 * @csspart summary - The counts.
 * @csspart notice - The note on musts that clash.
 * @csspart undo - The Undo button.
 * @csspart clear - The Start over button.
 */
export class PrefSummary extends Part {
  static override styles = [baseStyles, styles];

  protected draw(search: Snapshot): unknown {
    const { view, words, started, canUndo } = search;
    if (view.total === 0) return nothing;
    const relaxed = relaxedText(search);
    return html`
      <div class="bar">
        <p part="summary" class="count">
          <strong>${words.count(view.total)}</strong>${
            started ? html`<span class="muted">, ${words.fullMatches(view)}</span>` : nothing
          }
        </p>
        <button
          type="button"
          part="undo"
          class="button quiet"
          aria-disabled=${!canUndo}
          @click=${() => this.send({ type: 'undo' })}
        >
          ${icons.undo}${messages.undo}
        </button>
        <button
          type="button"
          part="clear"
          class="button quiet"
          aria-disabled=${view.preferences.length === 0}
          @click=${() => this.send({ type: 'clear' })}
        >
          ${messages.startOver}
        </button>
      </div>
      ${relaxed ? html`<p part="notice" class="notice">${relaxed}</p>` : nothing}
      ${view.unstated > 0 ? html`<p class="muted unstated">${messages.unstated(words.count(view.unstated))}</p>` : nothing}
    `;
  }
}

export function relaxedText({ view, words }: Pick<Snapshot, 'view' | 'words'>): string {
  const given = view.relaxed.map((must) => words.preference(must));
  return given.length > 0 ? messages.relaxed(words.format.list(given)) : '';
}

import type { Preference, Relaxation } from '@pref-search/engine';
import { html, nothing, type TemplateResult } from 'lit';
import type { Snapshot } from '../shared/context.js';
import { icons } from '../shared/icons.js';
import { Part } from '../shared/part.js';
import { baseStyles } from '../shared/styles.js';
import { styles } from './styles.js';

const MOST_OTHERS = 4;

/**
 * How many items there are and how many meet everything, any musts that are set aside, Undo and Start over.
 * @tag pref-summary
 * @csspart summary - The counts.
 * @csspart notice - The note on musts that clash.
 * @csspart relaxation - The button of another set of musts to give up.
 * @csspart undo - The Undo button.
 * @csspart clear - The Start over button.
 */
export class PrefSummary extends Part {
  static override styles = [baseStyles, styles];

  protected draw(search: Snapshot): unknown {
    const { view, words, started, canUndo } = search;
    if (search.isEmpty || search.isAsking) return nothing;
    const relaxed = relaxedText(search);
    return html`
      <div class="bar">
        <p part="summary" class="count">
          <strong>${words.count(view.total)}</strong>${
            started
              ? html`<span class="muted">, <span class="matches">${words.fullMatches(view)}</span></span>`
              : nothing
          }
        </p>
        <button
          type="button"
          part="undo"
          class="button quiet"
          aria-disabled=${!canUndo}
          @click=${() => this.send({ type: 'undo' })}
        >
          ${icons.undo}${this.say.undo}
        </button>
        <button
          type="button"
          part="clear"
          class="button quiet"
          aria-disabled=${view.preferences.length === 0 && !view.like && !view.chosen}
          @click=${() => this.send({ type: 'clear' })}
        >
          ${this.say.startOver}
        </button>
      </div>
      ${relaxed ? this.#clash(search, relaxed) : nothing}
      ${view.unstated > 0 ? html`<p class="muted unstated">${this.say.unstated(words.count(view.unstated))}</p>` : nothing}
    `;
  }

  #clash({ view, words }: Snapshot, text: string): TemplateResult {
    const others = view.relaxations.slice(1, 1 + MOST_OTHERS);
    const button = ({ preferences, count }: Relaxation) => html`
      <button type="button" part="relaxation" class="pill" @click=${() => this.send({ type: 'relax', attributes: preferences.map(({ attribute }) => attribute) })}>
        <bdi>${words.format.list(preferences.map((must) => words.preference(must)))}</bdi>
        <span class="muted">${words.count(count)}</span>
      </button>
    `;
    return html`
      <div part="notice" class="notice">
        <p>${text}</p>
        ${others.length > 0 ? html`<div class="pills"><span class="small">${this.say.orGiveUp}</span>${others.map(button)}</div>` : nothing}
      </div>
    `;
  }
}

export function relaxedText({ view, words }: Pick<Snapshot, 'view' | 'words'>): string {
  const musts = new Set(
    view.preferences
      .filter(({ strength, op }) => strength === 'must' && op !== 'any')
      .map(({ attribute }) => attribute),
  );
  return view.relaxed.length > 0
    ? words.say.relaxed(words.say.allMusts(musts.size), words.count(view.total), givenUp(words, view.relaxed))
    : '';
}

function givenUp(words: Snapshot['words'], musts: Preference[]): string {
  return words.format.list(musts.map((must) => words.say.quoted(words.preference(must))));
}

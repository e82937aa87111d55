import type { Preference, Suggestion } from '@pref-search/engine';
import { html, nothing, type TemplateResult } from 'lit';
import { CardList } from '../cards/card-list.js';
import { cardStyles } from '../cards/styles.js';
import type { Snapshot } from '../shared/context.js';
import { icons } from '../shared/icons.js';
import { baseStyles } from '../shared/styles.js';
import { priceText, reasonText } from './pitch.js';
import { styles } from './styles.js';

/**
 * Items that may reveal a wish that the visitor has not thought of, each with what it offers and what that costs.
 * @tag suggestion-list
 * @csspart suggestion - The card of one item.
 * @csspart pitch - The strip that holds the reasons and the price.
 * @csspart reason - A button that makes what the item offers a wish.
 * @csspart price - What the item gives up against the best match.
 * @csspart pass - The "Show me others" button.
 */
export class SuggestionList extends CardList {
  static override styles = [baseStyles, cardStyles, styles];

  protected draw(search: Snapshot): unknown {
    const { suggestions, passed, page } = search.view;
    if (page) return nothing;
    // The heading stays while it may be the only place left for the focus.
    if (suggestions.length === 0 && passed === 0 && !this.shadowRoot!.activeElement) return nothing;
    return html`
      <section>
        <header>
          <h2 part="heading" tabindex="-1">${this.say.suggestions}</h2>
          <button
            type="button"
            part="pass"
            class="button quiet"
            aria-disabled=${suggestions.length === 0}
            @click=${() => this.send({ type: 'pass' })}
          >
            ${icons.refresh}${this.say.others}
          </button>
        </header>
        ${
          suggestions.length > 0
            ? this.cards(search, suggestions, 'suggestion', (suggestion) => this.#pitch(search, suggestion))
            : html`<p class="muted">${this.say.noMoreSuggestions}</p>`
        }
      </section>
    `;
  }

  #pitch(search: Snapshot, suggestion: Suggestion): TemplateResult {
    const origin = { from: suggestion.id, fromVariant: suggestion.variantIndex };
    const button = (reason: Preference, place: number) => html`
      <button
        type="button"
        part="reason"
        class="reason"
        data-control="reason"
        title=${this.say.addWish(search.words.preference(reason))}
        @click=${() => this.send({ type: 'prefer', preference: { ...reason, ...origin } })}
      >
        ${icons.plus}<bdi>${reasonText(search, suggestion, place)}</bdi>
      </button>
    `;
    return html`
      <div part="pitch" class="pitch">
        ${suggestion.reasons.map(button)}
        <bdi part="price" class="price">${priceText(search, suggestion)}</bdi>
      </div>
    `;
  }
}

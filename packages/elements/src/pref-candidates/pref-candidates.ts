import { html, nothing } from 'lit';
import { CardList } from '../cards/card-list.js';
import { cardStyles } from '../cards/styles.js';
import type { Snapshot } from '../shared/context.js';
import { baseStyles } from '../shared/styles.js';
import { messages } from '../words/messages.js';

/**
 * The best matches, or before anything is said, items to start from.
 * @tag pref-candidates
 * @csspart candidate - The card of one item.
 * @csspart value - The button of one attribute value.
 */
export class PrefCandidates extends CardList {
  static override styles = [baseStyles, cardStyles];

  protected draw(search: Snapshot): unknown {
    if (search.view.candidates.length === 0) return nothing;
    return html`
      <section>
        <header>
          <h2 part="heading" tabindex="-1">${search.started ? messages.candidates : messages.starters}</h2>
        </header>
        ${this.cards(search, search.view.candidates, 'candidate')}
      </section>
    `;
  }
}

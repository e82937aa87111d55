import type { View } from '@pref-search/engine';
import { html, nothing, type TemplateResult } from 'lit';
import { CardList } from '../cards/card-list.js';
import { cardStyles } from '../cards/styles.js';
import type { Snapshot } from '../shared/context.js';
import { baseStyles } from '../shared/styles.js';

/**
 * The best matches, or before anything is said, items to start from. It also pages through all items, best first.
 * @tag pref-candidates
 * @csspart candidate - The card of one item.
 * @csspart empty - What stands in where there is nothing to show.
 * @csspart all - The button that starts and ends paging.
 * @csspart pager - Previous, the page's number, and Next.
 */
export class PrefCandidates extends CardList {
  static override styles = [baseStyles, cardStyles];

  protected draw(search: Snapshot): unknown {
    const { view, words, started } = search;
    const { candidates, total, page, like } = view;
    if (search.isEmpty || search.isAsking) return nothing;
    if (candidates.length === 0) return html`<p part="empty" class="muted">${this.say.noWords}</p>`;
    const heading = page
      ? this.say.all(words.count(total))
      : started || like || view.preferences.some(({ op }) => op === 'matches')
        ? this.say.candidates
        : this.say.starters;
    const toggle = () => this.send({ type: 'page', page: page ? undefined : 1 });
    return html`
      <section>
        <header>
          <h2 part="heading" tabindex="-1">${heading}</h2>
          ${
            search.mode !== 'navigate' && (page || total > candidates.length)
              ? html`<button type="button" part="all" class="button quiet" @click=${toggle}>${page ? this.say.seeBest : this.say.seeAll}</button>`
              : nothing
          }
        </header>
        ${this.cards(search, candidates, 'candidate')} ${page && page.count > 1 ? this.#pager(search, page) : nothing}
      </section>
    `;
  }

  #pager({ words: { format } }: Snapshot, { number, count }: NonNullable<View['page']>): TemplateResult {
    const button = (page: number, text: string) => {
      const exists = page >= 1 && page <= count;
      const turn = () => {
        this.send({ type: 'page', page });
        this.shadowRoot!.querySelector<HTMLElement>('h2')!.focus();
      };
      return html`<button type="button" class="button" aria-disabled=${!exists} @click=${exists ? turn : nothing}>${text}</button>`;
    };
    return html`
      <div part="pager" class="pager">
        ${button(number - 1, this.say.previous)}
        <span class="muted small">${this.say.page(format.number(number), format.number(count))}</span>
        ${button(number + 1, this.say.next)}
      </div>
    `;
  }
}

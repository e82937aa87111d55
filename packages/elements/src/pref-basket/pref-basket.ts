import { fold, type Result } from '@pref-search/engine';
import { html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { match } from '../cards/heading.js';
import { valueStyles } from '../cards/value-styles.js';
import { valueOf } from '../cards/values.js';
import type { Snapshot } from '../shared/context.js';
import { icons } from '../shared/icons.js';
import { Part } from '../shared/part.js';
import { baseStyles } from '../shared/styles.js';
import { styles } from './styles.js';

/**
 * The items that the visitor has kept, side by side. Their values can be critiqued, and one can be chosen.
 * @tag pref-basket
 * @csspart basket - The panel.
 * @csspart differs - A row on which the items differ.
 */
export class PrefBasket extends Part {
  static override styles = [baseStyles, valueStyles, styles];

  protected draw(search: Snapshot): unknown {
    const { kept } = search.view;
    // The heading stays while it may be the only place left for the focus.
    if (search.isAsking || (kept.length === 0 && !this.shadowRoot!.activeElement)) return nothing;
    const names = Object.keys(search.info.schema.attributes).filter((name) =>
      kept.some(({ values }) => values[name] !== null),
    );
    const table = html`
      <table>
        <thead>
          <tr><td></td>${repeat(
            kept,
            ({ id }) => id,
            (result) => this.#heading(search, result),
          )}</tr>
        </thead>
        <tbody>${names.map((name) => this.#row(search, name))}</tbody>
      </table>
    `;
    return html`
      <details part="basket" open>
        <summary data-refuge>${this.say.basket(kept.length)}${icons.chevron}</summary>
        <div class="scroller">${kept.length > 0 ? table : nothing}</div>
      </details>
    `;
  }

  #heading(search: Snapshot, result: Result): TemplateResult {
    const { id, variantIndex } = result;
    const title = search.words.title(result);
    const isChosen = search.view.chosen?.id === id;
    const action = isChosen ? this.say.chosen : this.say.choose;
    return html`
      <th scope="col" data-place data-id=${id}>
        <bdi>${title}</bdi>
        ${result.available ? nothing : html`<p class="small muted">${this.say.soldOut}</p>`} ${search.started ? match(search, result) : nothing}
        <div class="pills">
          <button type="button" part="choose" class="button ${isChosen ? 'filled' : ''}" aria-label="${action}: ${title}" @click=${() => this.send({ type: 'choose', id, variantIndex })}>${action}</button>
          <button type="button" class="button quiet" data-control="remove" aria-label=${this.say.remove(title)} @click=${() => this.send({ type: 'keep', id, kept: false })}>${icons.cross}</button>
        </div>
      </th>
    `;
  }

  #row(search: Snapshot, name: string): TemplateResult {
    const { kept } = search.view;
    const { label } = search.words.attribute(name);
    const differs = new Set(kept.map(({ values }) => fold(JSON.stringify(values[name])))).size > 1;
    const cell = (result: Result) =>
      html`<td>${valueOf({ search, result, expanded: true, send: this.send }, name)}</td>`;
    return html`
      <tr part=${differs ? 'differs' : nothing} class=${differs ? 'differs' : ''}>
        <th scope="row">${label}${differs ? html` <span class="mark">${this.say.differs}</span>` : nothing}</th>
        ${kept.map(cell)}
      </tr>
    `;
  }
}

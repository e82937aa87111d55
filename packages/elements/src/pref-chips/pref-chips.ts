import type { Action, Preference } from '@pref-search/engine';
import { html, nothing, type TemplateResult } from 'lit';
import type { Snapshot } from '../shared/context.js';
import { icons } from '../shared/icons.js';
import { Part } from '../shared/part.js';
import { baseStyles } from '../shared/styles.js';
import { styles } from './styles.js';

/**
 * What the visitor has said, as chips that can be edited and removed.
 * @tag pref-chips
 * @csspart chip - One preference. A must also has the part `must`.
 * @csspart edit - The chip's text, which opens the critique menu.
 * @csspart remove - The chip's remove button.
 * @csspart hint - The line that stands in until something is said.
 */
export class PrefChips extends Part {
  static override styles = [baseStyles, styles];

  protected draw(search: Snapshot): unknown {
    const { preferences, like } = search.view;
    if (search.isEmpty) return nothing;
    if (preferences.length === 0 && !like)
      return html`<p part="hint" class="hint muted" tabindex="-1">${this.say.hint}</p>`;
    // In the schema's order, so that a chip keeps its place when it is edited.
    const names = Object.keys(search.info.schema.attributes);
    const ordered = preferences.toSorted((a, b) => names.indexOf(a.attribute) - names.indexOf(b.attribute));
    return html`<ul aria-label=${this.say.preferences}>${like ? this.#fixed(this.say.like(search.words.title(like)), { type: 'like' }) : nothing}${ordered.map((one) => this.#chip(search, one))}</ul>`;
  }

  /** A chip that can only be removed. */
  #fixed(text: string, removing: Action): TemplateResult {
    return html`
      <li part="chip" data-place><span class="edit">${text}</span>${removal(this.say.remove(text), () => this.send(removing))}</li>
    `;
  }

  #chip({ words, view }: Snapshot, preference: Preference): TemplateResult {
    const { attribute, op, strength } = preference;
    const must = strength === 'must' && op !== 'any' ? 'must' : '';
    const isRelaxed = must && view.relaxed.some((one) => one.attribute === attribute);
    const text = words.preference(preference);
    if (op === 'matches') return this.#fixed(text, { type: 'remove', preference });
    // Set apart, or after a Hebrew label a minus sign would move to the far end of its number.
    const condition = words.condition(preference);
    const wording = text.endsWith(condition) ? html`${text.slice(0, -condition.length)}<bdi>${condition}</bdi>` : text;
    const edit = ({ currentTarget }: Event) => {
      const request = { attribute, editing: preference, strength };
      this.send({ type: 'critique', critique: { request, anchor: currentTarget as HTMLElement } });
    };
    return html`
      <li part="chip ${must}" class="${must} ${isRelaxed || op === 'any' ? 'idle' : ''}" data-place>
        <button type="button" part="edit" class="edit" data-control="edit" aria-haspopup="dialog" @click=${edit}>
          ${must ? html`<span class="tag">${isRelaxed ? this.say.setAside : this.say.must}</span>` : nothing}
          <span>${wording}</span>
        </button>
        ${removal(this.say.remove(text), () => this.send({ type: 'remove', preference }))}
      </li>
    `;
  }
}

function removal(label: string, remove: () => void): TemplateResult {
  return html`
    <button type="button" part="remove" class="remove" data-control="remove" aria-label=${label} @click=${remove}>${icons.cross}</button>
  `;
}

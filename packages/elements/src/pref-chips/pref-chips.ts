import type { Preference } from '@pref-search/engine';
import { html, nothing, type TemplateResult } from 'lit';
import type { Snapshot } from '../shared/context.js';
import { icons } from '../shared/icons.js';
import { Part } from '../shared/part.js';
import { baseStyles } from '../shared/styles.js';
import { messages } from '../words/messages.js';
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
    const { preferences, total, like } = search.view;
    if (total === 0) return nothing;
    if (preferences.length === 0 && !like)
      return html`<p part="hint" class="hint muted" tabindex="-1">${messages.hint}</p>`;
    // In the schema's order, so that a chip keeps its place when it is edited.
    const names = Object.keys(search.info.schema.attributes);
    const ordered = preferences.toSorted((a, b) => names.indexOf(a.attribute) - names.indexOf(b.attribute));
    return html`<ul aria-label=${messages.preferences}>${like ? this.#pattern(messages.like(search.words.title(like))) : nothing}${ordered.map((one) => this.#chip(search, one))}</ul>`;
  }

  #pattern(text: string): TemplateResult {
    return html`
      <li part="chip" data-place><bdi class="edit">${text}</bdi>${removal(text, () => this.send({ type: 'like' }))}</li>
    `;
  }

  #chip({ words, view }: Snapshot, preference: Preference): TemplateResult {
    const { attribute, op, strength } = preference;
    const must = strength === 'must' && op !== 'any' ? 'must' : '';
    const isRelaxed = must && view.relaxed.some((one) => one.attribute === attribute);
    const text = words.preference(preference);
    const edit = ({ currentTarget }: Event) => {
      const request = { attribute, editing: preference, strength };
      this.send({ type: 'critique', critique: { request, anchor: currentTarget as HTMLElement } });
    };
    return html`
      <li part="chip ${must}" class="${must} ${isRelaxed || op === 'any' ? 'idle' : ''}" data-place>
        <button type="button" part="edit" class="edit" data-control="edit" aria-haspopup="dialog" @click=${edit}>
          ${must ? html`<span class="tag">${isRelaxed ? messages.setAside : messages.must}</span>` : nothing}
          <bdi>${text}</bdi>
        </button>
        ${removal(text, () => this.send({ type: 'remove', preference }))}
      </li>
    `;
  }
}

function removal(text: string, remove: () => void): TemplateResult {
  return html`
    <button type="button" part="remove" class="remove" data-control="remove" aria-label=${messages.remove(text)} @click=${remove}>${icons.cross}</button>
  `;
}

import { css, html, nothing, type TemplateResult } from 'lit';
import type { Snapshot } from '../shared/context.js';
import { icons } from '../shared/icons.js';
import { Part } from '../shared/part.js';
import { baseStyles } from '../shared/styles.js';

const styles = css`
  h2 {
    margin-block: 0.5em;
    font-family: var(--_heading-font);
    font-size: var(--_heading-size);
    font-weight: var(--_heading-weight);
  }
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 12em), 1fr));
    gap: var(--_gap);
    margin-bottom: 0.75em;
  }
  .field {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    width: 100%;
    height: 100%;
    padding-block: 0.4em;
    overflow-wrap: anywhere;
  }
  .small {
    grid-column: 1 / -1;
  }
`;

/**
 * For `mode="form"`: one question for each attribute. No item is shown until the visitor asks for results.
 * @tag pref-form
 * @csspart question - The button of one question.
 * @csspart submit - The "Show results" button.
 */
export class PrefForm extends Part {
  static override styles = [baseStyles, styles];

  protected draw(search: Snapshot): unknown {
    const { info, isEmpty, isAsking, isPlaced } = search;
    if (isEmpty) return nothing;
    const asked = Object.entries(info.schema.attributes).filter(
      ([, { minor, type }]) => !minor && (isPlaced || type !== 'location'),
    );
    return html`
      <h2 tabindex="-1">${this.say.questions}</h2>
      <ul>${asked.map(([name]) => this.#question(search, name))}</ul>
      ${isAsking ? html`<button type="button" part="submit" class="button filled" @click=${() => this.send({ type: 'submit' })}>${this.say.showResults}</button>` : nothing}
    `;
  }

  #question({ view, words }: Snapshot, attribute: string): TemplateResult {
    const answers = view.preferences.filter((one) => one.attribute === attribute && one.op !== 'any');
    const open = ({ currentTarget }: Event) =>
      this.send({ type: 'critique', critique: { request: { attribute }, anchor: currentTarget as HTMLElement } });
    return html`
      <li>
        <button type="button" part="question" class="field" data-specify=${attribute} aria-haspopup="dialog" @click=${open}>
          <span class="small muted">${words.attribute(attribute).label}</span>
          <bdi>${answers.map((one) => words.condition(one)).join(', ') || this.say.anything}</bdi>${icons.chevron}
        </button>
      </li>
    `;
  }
}

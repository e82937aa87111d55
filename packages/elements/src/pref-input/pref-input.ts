import { LONGEST_TYPED, type Understood } from '@pref-search/engine';
import { css, html, nothing } from 'lit';
import { Answer } from '../shared/answer.js';
import type { Snapshot } from '../shared/context.js';
import { icons } from '../shared/icons.js';
import { Part } from '../shared/part.js';
import { baseStyles } from '../shared/styles.js';

const styles = css`
  form {
    display: flex;
    gap: 0.4em;
    margin-top: 0.5em;
  }
  .field {
    flex: 1;
    min-width: 0;
    text-overflow: ellipsis;
  }
  .button {
    width: 3.2em;
  }
  p {
    min-height: 1.8em;
    padding: 0.3em 0.25em 0;
    overflow-wrap: anywhere;
  }
  b {
    margin-inline-end: 0.75em;
    color: var(--_accent);
    font-weight: 600;
  }
`;

/**
 * One box to type in. What it understands is shown while the visitor types, and becomes chips on Enter.
 * @tag pref-input
 * @csspart input - The field.
 * @csspart understood - The line that says what is understood, and what is not.
 */
export class PrefInput extends Part {
  static override styles = [baseStyles, styles];

  readonly #reading = new Answer<Understood>(this);
  #text = '';
  /** What the last text that was sent left over. */
  #ignored: string[] = [];

  protected draw(search: Snapshot): unknown {
    const { words, info, isEmpty } = search;
    if (isEmpty) return nothing;
    const text = this.#text;
    const read = () => search.ask((port) => port.understand(text, words.language.wording));
    const reading = this.#reading.follow([text, words, info], async () => (text.trim() ? read() : undefined));
    const submit = async (event: Event) => {
      event.preventDefault();
      const field = this.shadowRoot!.querySelector('input')!;
      const sent = field.value;
      const { preferences, ignored } = await search.ask((port) => port.understand(sent, words.language.wording));
      if (preferences.length === 0) return;
      // The answer takes a moment, and the visitor may have typed on.
      if (field.value === sent) [field.value, this.#text, this.#ignored] = ['', '', ignored];
      this.send({ type: 'preferAll', preferences });
    };
    const type = ({ target }: Event) => {
      [this.#text, this.#ignored] = [(target as HTMLInputElement).value, []];
      this.requestUpdate();
    };
    const understood = (reading?.preferences ?? []).map(
      (one) => `${one.strength === 'must' ? `${this.say.must}: ` : ''}${words.preference(one)}`,
    );
    const ignored = reading?.ignored ?? this.#ignored;
    return html`
      <form role="search" aria-label=${this.say.typeHere} @submit=${submit}>
        <input part="input" class="field" type="search" list="completions" autocomplete="off" maxlength=${LONGEST_TYPED} aria-label=${this.say.typeHere} aria-describedby="understood" placeholder=${this.say.typeHere} @input=${type} />
        <datalist id="completions">${reading?.completions.map((completion) => html`<option value=${completion}></option>`)}</datalist>
        <button class="button filled" aria-label=${this.say.search}>${icons.search}</button>
      </form>
      <p part="understood" id="understood" class="small muted">
        ${understood.length > 0 ? html`${this.say.understood} <b>${understood.join(' · ')}</b>` : nothing}
        ${ignored.length > 0 ? html`<span>${this.say.ignored(ignored.map((word) => this.say.quoted(word)).join(', '))}</span>` : nothing}
      </p>
    `;
  }
}

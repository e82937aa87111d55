import type { CritiqueRequest, Critiques, Preference, Strength } from '@pref-search/engine';
import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { OpenCritique, Snapshot } from '../shared/context.js';
import { icons } from '../shared/icons.js';
import { isComposing, Part } from '../shared/part.js';
import { baseStyles } from '../shared/styles.js';
import { boundForm, type Draft } from './bound.js';
import { indifference, type MenuContext, otherValue, reaction } from './choices.js';
import { momentForm } from './moment.js';
import { keepBeside } from './placement.js';
import { styles } from './styles.js';

/** A list longer than this gets a field to search it. */
const SHORT_LIST = 8;

const keep = (event: Event): void => event.stopPropagation();

/**
 * The ways to react to the value that was tapped, each with the number of items that would then meet everything.
 * It opens beside the value, or on a phone as a bottom sheet.
 * @tag critique-menu
 * @csspart menu - The dialog.
 * @csspart strength - The Wish and Must buttons.
 * @csspart choice - The button of one reaction.
 * @csspart count - The number beside a reaction.
 * @csspart histogram - The bars and their slider.
 * @csspart apply - The button that applies a typed value.
 */
export class CritiqueMenu extends Part {
  static override styles = [baseStyles, styles];

  #open: OpenCritique | undefined;
  #askedOf: Snapshot | undefined;
  #request: CritiqueRequest | undefined;
  #answer: Critiques | undefined;
  #draft: Draft | undefined;
  #stopPlacing: (() => void) | undefined;

  override disconnectedCallback(): void {
    this.#close();
    super.disconnectedCallback();
  }

  protected override willUpdate(): void {
    const { search } = this;
    if (search?.critique !== this.#open) {
      this.#hide();
      this.#open = search?.critique;
      this.#request = this.#open?.request;
      this.#answer = this.#draft = undefined;
    }
    if (search !== this.#askedOf) void this.#ask({});
    this.#askedOf = search;
  }

  protected override updated(changed: PropertyValues): void {
    super.updated(changed);
    const dialog = this.#dialog;
    if (!dialog || dialog.open || !this.#open || !this.isConnected) return;
    dialog.showModal();
    dialog.querySelector<HTMLElement>('.choice')?.focus({ preventScroll: true });
    this.#stopPlacing = keepBeside(this.#open.anchor, dialog);
  }

  protected draw({ words }: Snapshot): unknown {
    const [request, answer] = [this.#request, this.#answer];
    if (!request || !answer) return nothing;
    const menu: MenuContext = { words, take: this.#take };
    const { typed, histogram, value } = answer;
    const draft = this.#draft ?? (typed && { op: typed.preference.op, value: typed.preference.value });
    const form = typed && draft && { ...menu, typed, draft, change: this.#redraft };
    const { label } = words.attribute(request.attribute);
    const subject = request.editing
      ? words.condition(request.editing)
      : value === null
        ? ''
        : words.value(request.attribute, value);
    const dialog = html`
      <dialog
        part="menu"
        aria-labelledby="title"
        @cancel=${this.#close}
        @close=${this.#close}
        @click=${this.#closeFromBackdrop}
        @pointerdown=${this.#notePress}
        @keydown=${this.#keepKeys}
        @keypress=${keep}
        @keyup=${keep}
      >
        <div class="body">
          <header>
            <h2 id="title"><span class="muted">${label}</span> <bdi>${subject}</bdi></h2>
            <button type="button" class="button quiet" aria-label=${this.say.close} @click=${this.#close}>${icons.cross}</button>
          </header>
          ${request.editing?.op === 'any' ? nothing : this.#degrees(request)}
          <p class="caption end">${this.say.countCaption}</p>
          <div>${answer.choices.map((choice) => reaction(menu, choice))}</div>
          ${form ? (histogram ? boundForm({ ...form, histogram }) : momentForm(form)) : nothing}
          ${answer.otherCount > 0 ? this.#others(menu, answer) : nothing}
          <footer>${indifference(menu, answer.indifferent)}</footer>
        </div>
      </dialog>
    `;
    return keyed(this.#open, dialog);
  }

  /** Wish or must. On a standing preference these, and its importance, apply at once. */
  #degrees({ strength: current = 'wish', editing }: CritiqueRequest): TemplateResult {
    const strengthButton = (strength: Strength) => html`
      <button
        type="button"
        part="strength"
        aria-pressed=${strength === current}
        @click=${() => (editing && strength !== current ? this.#take({ ...editing, strength }) : this.#ask({ strength }))}
      >
        <b>${this.say[strength]}</b> <small>${this.say[`${strength}Help`]}</small>
      </button>
    `;
    const importanceButton = (importance: NonNullable<Preference['importance']>) => html`
      <button
        type="button"
        aria-pressed=${importance === (editing!.importance ?? 3)}
        @click=${() => this.#take({ ...editing!, importance })}
      >
        ${importance}
      </button>
    `;
    return html`
      <div class="segments" role="group" aria-label=${this.say.strength}>${(['wish', 'must'] as const).map(strengthButton)}</div>
      ${
        editing
          ? html`
            <div class="importance" role="group" aria-labelledby="importance">
              <span id="importance" class="caption">${this.say.importance}</span>
              <div class="segments">${([1, 2, 3, 4, 5] as const).map(importanceButton)}</div>
            </div>
          `
          : nothing
      }
    `;
  }

  #others(menu: MenuContext, { others, otherCount, choices }: Critiques): TemplateResult {
    const find = ({ target }: Event) => this.#ask({ query: (target as HTMLInputElement).value });
    const isLong = otherCount > SHORT_LIST;
    return html`
      <div class="section">
        ${choices.length > 0 ? html`<p class="caption">${this.say.orAnother}</p>` : nothing}
        ${isLong ? html`<input type="search" placeholder=${this.say.find} aria-label=${this.say.find} @input=${find} />` : nothing}
        <div class="others ${isLong ? 'long' : ''}">
          ${others.length > 0 ? others.map((choice) => otherValue(menu, choice)) : html`<p class="caption">${this.say.noValueFound}</p>`}
        </div>
      </div>
    `;
  }

  get #dialog(): HTMLDialogElement | null | undefined {
    return this.shadowRoot?.querySelector('dialog');
  }

  async #ask(change: Partial<CritiqueRequest>): Promise<void> {
    if (!this.#request || !this.search) return;
    const request = (this.#request = { ...this.#request, ...change });
    const answer = await this.search.ask((port, state, options) => port.critiques(state, request, options));
    if (request !== this.#request) return;
    this.#answer = answer;
    this.requestUpdate();
  }

  readonly #redraft = (draft: Draft): void => {
    this.#draft = draft;
    this.requestUpdate();
    if (draft.value !== undefined) void this.#ask({ typed: draft });
  };

  readonly #take = (preference: Preference): void => {
    const replacing = this.#request?.editing;
    this.#close();
    this.send({ type: 'prefer', preference, replacing });
  };

  readonly #close = (event?: Event): void => {
    event?.preventDefault();
    if (!this.#request || (event && !(event.target as Node).isConnected)) return;
    this.#hide();
    this.#request = undefined;
    this.send({ type: 'critique' });
  };

  #hide(): void {
    this.#stopPlacing?.();
    if (!this.#dialog?.open) return;
    this.#dialog.close();
    this.#open?.anchor.focus({ preventScroll: true }); // Safari does not focus a button on click, so has none to restore.
  }

  // A drag that starts in a field and ends outside the menu also arrives as a click on the dialog.
  #pressedBackdrop = false;
  readonly #notePress = ({ target }: Event): void => void (this.#pressedBackdrop = target === this.#dialog);
  readonly #closeFromBackdrop = (event: Event): void => {
    keep(event); // The menu may reach beyond a host's dialog, which would take the click for one outside it.
    if (this.#pressedBackdrop && event.target === this.#dialog) this.#close();
  };

  /** Keys pressed in the menu are not the host page's shortcuts. Arrows move between the choices. */
  readonly #keepKeys = (event: KeyboardEvent): void => {
    if (isComposing(event)) return;
    keep(event);
    if (event.key === 'Escape') {
      // Left to the browser, one Escape can close the host's dialog too. The key comes up on the menu's button.
      this.#open?.anchor.addEventListener('keyup', keep, { once: true });
      return this.#close(event);
    }
    const choices = [...this.#dialog!.querySelectorAll<HTMLElement>('.choice')];
    const place = choices.indexOf(event.target as HTMLElement);
    const move = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (place < 0 || !move) return;
    event.preventDefault();
    choices.at((place + move) % choices.length)!.focus();
  };
}

import { ContextConsumer } from '@lit/context';
import { LitElement, nothing, type PropertyValues } from 'lit';
import type { Say } from '../words/language.js';
import { searchContext, type Snapshot } from './context.js';
import { type Intent, IntentEvent } from './intent.js';

/** An element that draws some of the search around it, and keeps the focus in place while it changes. */
export abstract class Part extends LitElement {
  readonly #context = new ContextConsumer(this, { context: searchContext, subscribe: true });

  override connectedCallback(): void {
    this.#context.value = undefined; // It may have been moved out of its search.
    this.requestUpdate();
    super.connectedCallback();
  }

  protected override createRenderRoot(): HTMLElement | DocumentFragment {
    const root = super.createRenderRoot();
    for (const type of ['keydown', 'keypress', 'keyup', 'input']) root.addEventListener(type, keepTyping);
    return root;
  }

  protected get search(): Snapshot | undefined {
    return this.#context.value;
  }

  /** There is a search whenever a part draws. */
  protected get say(): Say {
    return this.search!.words.say;
  }

  protected abstract draw(search: Snapshot): unknown;

  protected readonly send = (intent: Intent): void => {
    this.dispatchEvent(new IntentEvent(intent));
  };

  protected override render(): unknown {
    return this.search ? this.draw(this.search) : nothing;
  }

  protected override update(changed: PropertyValues): void {
    const root = this.shadowRoot!;
    const focused = root.activeElement as HTMLElement | null;
    const place = [...root.querySelectorAll('[data-place]')].findIndex((entry) => entry.contains(focused));
    super.update(changed);
    if (!focused || root.activeElement === focused) return;
    (focused.isConnected ? focused : successorOf(focused, place, root))?.focus({ preventScroll: true });
  }
}

/** Safari ends the composition before the key that ends it arrives, and leaves only this code to tell by. */
export const isComposing = (event: KeyboardEvent): boolean => event.isComposing || event.keyCode === 229;

/**
 * Outside the shadow root a field cannot be told from the page, so what is typed would fire the host's shortcuts.
 * Tab and Escape go on, for the host's focus traps and dialogs, unless they belong to an input method.
 */
function keepTyping(event: Event): void {
  const { key } = event as KeyboardEvent;
  if (!(event.composedPath()[0] as Element).matches('input, textarea, select')) return;
  const composing = isComposing(event as KeyboardEvent);
  if (composing || (key !== 'Tab' && key !== 'Escape')) event.stopPropagation();
  if (composing && (key === 'Enter' || key === 'Escape')) event.preventDefault();
}

/** The same control of whichever entry now stands in that place, or of the last, or else the part's heading. */
function successorOf(gone: HTMLElement, place: number, root: ShadowRoot): HTMLElement | null | undefined {
  const entries = [...root.querySelectorAll('[data-place]')];
  const entry = place < 0 ? undefined : (entries[place] ?? entries.at(-1));
  const controls = [...root.querySelectorAll<HTMLElement>('[data-control]')].filter((control) =>
    entry?.contains(control),
  );
  const same = controls.find(({ dataset }) => dataset.control === gone.dataset.control);
  return same ?? controls[0] ?? root.querySelector<HTMLElement>('[tabindex="-1"], [data-refuge]');
}

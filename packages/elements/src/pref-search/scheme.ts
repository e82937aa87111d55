import { html, type ReactiveController, type ReactiveControllerHost, type TemplateResult } from 'lit';

/**
 * Tells whether the page around the widget is dark, from the colour of its text. `prefers-color-scheme` would not do:
 * a page may stay light on a dark system, or have a switch of its own.
 */
export class SchemeController implements ReactiveController {
  dark = false;
  #isKnown = false;
  readonly #host: ReactiveControllerHost & Element;

  constructor(host: ReactiveControllerHost & Element) {
    this.#host = host;
    host.addController(this);
  }

  /** The outer element has a transition, and so reports each change of the inherited colour. The inner gives it as sRGB. */
  probe(): TemplateResult {
    return html`<span class="probe" @transitionend=${this.#read}><span></span></span>`;
  }

  hostConnected(): void {
    this.#isKnown = false;
    this.#host.requestUpdate();
  }

  hostUpdated(): void {
    // Reading a colour makes the browser lay the page out. Once it is known, that can wait until it has done so anyway.
    if (this.#isKnown) requestAnimationFrame(() => setTimeout(this.#read));
    else this.#read();
    this.#isKnown = true;
  }

  readonly #read = (): void => {
    if (!this.#host.isConnected) return;
    const inner = this.#host.shadowRoot!.querySelector<HTMLElement>('.probe span')!;
    // Not `currentColor`: Chromium can keep a stale mix of it when a style sheet arrives late.
    const { color } = getComputedStyle(this.#host);
    inner.style.color = `color-mix(in srgb, ${color}, ${color})`;
    const [red = 0, green = 0, blue = 0] = (getComputedStyle(inner).color.match(/[\d.e-]*\d/g) ?? []).map(Number);
    const dark = 0.3 * red + 0.59 * green + 0.11 * blue > 0.55;
    if (dark === this.dark) return;
    this.dark = dark;
    queueMicrotask(() => this.#host.requestUpdate());
  };
}

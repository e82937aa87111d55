import { PrefSearchError, type Result } from '@pref-search/engine';
import { adoptStyles, css, html, render, type TemplateResult } from 'lit';
import { isTemplateResult } from 'lit/directive-helpers.js';
import { Directive, directive } from 'lit/directive.js';
import { emit } from '../pref-search/events.js';
import { safeAddress } from '../shared/address.js';
import type { Snapshot } from '../shared/context.js';
import { fillPlaceholders, formatted, mistake, type Placed } from './placeholders.js';

/** What a render function is told of an item. `link` and `image` are absolute, and absent unless they are safe. */
export interface Card extends Result {
  /** An attribute's value as the visitor reads it, such as "$215,000". */
  text(attribute: string): string;
}

/** Draws one card, which may hold the placeholders of a card template. With no result, the built-in card is drawn. */
export type CardRenderer = (card: Card) => Node | TemplateResult | null | undefined;

export interface OwnCardContext {
  list: HTMLElement;
  search: Snapshot;
  result: Result;
  /** The built-in pieces that a card can show, by name. */
  pieceNames: string[];
  draw(one: Placed, all: Placed[]): unknown;
  builtIn(): unknown;
}

const styles = css`
  :where(h2, h3, h4, p) {
    margin: 0;
  }
  :where(img) {
    max-width: 100%;
  }
`;

/** By catalog: what has been reported, since every card of every view would repeat it. */
const reported = new WeakMap<object, Set<string>>();

/**
 * The host's markup has a shadow root to itself, so that its styles and ours never meet. Built-in pieces are slotted
 * into it, and so keep their styles, their parts and the focus while the markup around them is redrawn.
 */
class OwnCard extends Directive {
  readonly #frame = document.createElement('div');
  #drawnFrom: unknown[] = [];
  #placed: Placed[] | undefined;

  render(context: OwnCardContext): unknown {
    const { search, result } = context;
    const { card, words } = search;
    const facts = JSON.stringify(typeof card === 'function' ? result : [result.variantIndex, result.values]);
    const from = [card, words, facts];
    if (from.some((one, at) => one !== this.#drawnFrom[at])) {
      this.#drawnFrom = from;
      this.#placed = undefined;
      try {
        this.#redraw(context);
      } catch (error) {
        report(context, error);
      }
    }
    const placed = this.#placed;
    if (!placed) return context.builtIn();
    const pieces = placed.map((one, at) => html`<div slot=${at} class="piece">${context.draw(one, placed)}</div>`);
    render(pieces, this.#frame);
    return this.#frame;
  }

  #redraw({ list, search, result, pieceNames }: OwnCardContext): void {
    const markup = markupOf(search, result);
    if (!markup) return;
    this.#placed = fillPlaceholders(markup, search, result, pieceNames);

    const frame = this.#frame;
    const root = frame.shadowRoot ?? frame.attachShadow({ mode: 'open' });
    const elements = () => [...root.querySelectorAll<HTMLElement>('*')];
    const focused = elements().indexOf(root.activeElement as HTMLElement);
    frame.className = 'frame';
    adoptStyles(root, [styles]);
    root.replaceChildren(markup);
    elements()[focused]?.focus({ preventScroll: true });

    // The page reaches the host's own parts only if each shadow root on the way passes them on.
    const parts = elements().flatMap(({ part }) => [...part]);
    for (const element of list.hasAttribute('exportparts') ? [frame, list] : [frame]) {
      const before = element.getAttribute('exportparts')?.split(', ') ?? [];
      element.setAttribute('exportparts', [...new Set([...before, ...parts])].join(', '));
    }
  }
}

export const ownCard = directive(OwnCard);

function markupOf(search: Snapshot, result: Result): DocumentFragment | undefined {
  const { card, info } = search;
  const drawn: unknown =
    typeof card === 'function'
      ? card({
          ...result,
          link: safeAddress(result.link, info.base, 'link'),
          image: safeAddress(result.image, info.base, 'image'),
          text: (name) => formatted(search, result, name),
        })
      : card;
  if (drawn === undefined || drawn === null) return undefined;
  if (!(drawn instanceof Node || isTemplateResult(drawn)))
    throw mistake('must be a <template>, or a function that returns a DOM node. Text is never read as HTML.');
  const markup = new DocumentFragment();
  render(drawn instanceof HTMLTemplateElement ? document.importNode(drawn.content, true) : drawn, markup);
  if (!markup.firstElementChild) throw mistake('is empty. Give it at least one element.');
  return markup;
}

function report({ list, search: { info } }: OwnCardContext, error: unknown): void {
  const isOurs = error instanceof PrefSearchError;
  const { code, message } = isOurs
    ? error
    : mistake(`function threw "${error}". Fix it, or return null to skip an item.`);
  const known = reported.get(info) ?? new Set();
  if (known.has(message)) return;
  reported.set(info, known.add(message));
  console.error(`<pref-search> ${code}: ${message}`, isOurs ? '' : error);
  emit(list, 'pref-error', { code, message });
}

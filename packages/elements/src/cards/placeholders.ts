import { type ErrorCode, PrefSearchError, type Result } from '@pref-search/engine';
import { safeAddress } from '../shared/address.js';
import type { Snapshot } from '../shared/context.js';

/** A value button or another built-in piece that an own card asks for. Its place in the list names its slot. */
export interface Placed {
  kind: 'value' | 'show';
  name: string;
}

export const mistake = (message: string, code: ErrorCode = 'invalid-option'): PrefSearchError =>
  new PrefSearchError(code, `The card ${message}`);

/** Catalog data becomes text nodes, or the vetted address of a link or an image. Nothing else is ever written. */
export function fillPlaceholders(markup: ParentNode, search: Snapshot, result: Result, pieceNames: string[]): Placed[] {
  const placed: Placed[] = [];
  const each = (kind: string, allowed: string, fill: (element: Element, name: string) => void) => {
    for (const element of markup.querySelectorAll(`[data-${kind}]`)) {
      if (!element.matches(allowed)) throw mistake(`cannot have data-${kind} on <${element.localName}>. Move it.`);
      fill(element, element.getAttribute(`data-${kind}`)!);
    }
  };
  const inert = ':not(script, style)';
  const place = (element: Element, one: Placed) =>
    element.replaceChildren(Object.assign(document.createElement('slot'), { name: placed.push(one) - 1 }));
  const address = (use: 'link' | 'image', to: string) => (element: Element, path: string) => {
    const safe = safeAddress(fieldOf(result, path)[0], search.info.base, use);
    if (safe) element.setAttribute(to, safe);
    else element.remove();
  };

  each('href', 'a', address('link', 'href'));
  each('src', 'img', address('image', 'src'));
  each('field', inert, (element, path) => {
    element.textContent = fieldOf(result, path).join(', ');
    if (!element.textContent) element.remove();
  });
  each('text', inert, (element, name) => (element.textContent = formatted(search, result, name)));
  each('value', inert, (element, name) => place(element, { kind: 'value', name: attributeIn(search, name) }));
  each('show', inert, (element, name) => place(element, { kind: 'show', name: among(pieceNames, name, 'piece') }));
  return placed;
}

export function formatted(search: Snapshot, { values }: Result, name: string): string {
  return search.words.value(attributeIn(search, name), values[name] ?? null);
}

function attributeIn({ info }: Snapshot, name: string): string {
  return among(Object.keys(info.schema.attributes), name, 'attribute', 'unknown-attribute');
}

function among(names: string[], name: string, noun: string, code?: ErrorCode): string {
  if (names.includes(name)) return name;
  throw mistake(`names the unknown ${noun} "${name}". Use one of: ${names.join(', ')}.`, code);
}

/** The plain values at a path of the variant, or else of the item. A key with a dot in it wins over a path. */
function fieldOf({ item, variant }: Result, path: string): string[] {
  const at = (parent: unknown, key: string) => (parent as Record<string, unknown> | undefined)?.[key];
  const read = (row: unknown) => at(row, path) ?? path.split('.').reduce(at, row);
  return [read(variant) ?? read(item)]
    .flat()
    .filter((one) => one !== '' && /^(string|number|boolean)$/.test(typeof one))
    .map(String);
}

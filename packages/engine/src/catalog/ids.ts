import { isBlank } from './fold.js';
import { isPlainKey, valueAt } from './paths.js';
import { type Warning, warnOf } from './warnings.js';

/** Items by their ids, in a hash table of its own: a `Map` takes five times as long to fill, and several times the memory. */
export class Ids {
  /** By item. */
  readonly list: string[];
  /** Whether some item is named after its place, so that another reading of a changed file may give its id to another. */
  goByPlace = false;
  /** One more than an item, or 0. */
  readonly #slots: Int32Array;
  /** Random, so that no file can be written to make all ids collide. */
  readonly #seed = (Math.random() * 2 ** 32) | 0;

  constructor(count: number) {
    this.list = new Array<string>(count);
    this.#slots = new Int32Array(2 ** (32 - Math.clz32(2 * count + 1)));
  }

  static of(list: readonly string[]): Ids {
    const ids = new Ids(list.length);
    list.forEach((id, item) => ids.claim(id, item));
    return ids;
  }

  itemOf(id: string): number | undefined {
    const found = typeof id === 'string' ? this.#slots[this.#slotOf(id)]! : 0;
    return found === 0 ? undefined : found - 1;
  }

  /** Names an item, unless another has that id. */
  claim(id: string, item: number): boolean {
    const slot = this.#slotOf(id);
    if (this.#slots[slot] !== 0) return false;
    this.#slots[slot] = item + 1;
    this.list[item] = id;
    return true;
  }

  #slotOf(id: string): number {
    const slots = this.#slots;
    let hash = this.#seed;
    for (let at = 0; at < id.length; at++) {
      hash = Math.imul(hash ^ id.charCodeAt(at), 0x9e3779b1);
      hash ^= hash >>> 15;
    }
    let slot = hash & (slots.length - 1);
    while (slots[slot] !== 0 && this.list[slots[slot]! - 1] !== id) slot = (slot + 1) & (slots.length - 1);
    return slot;
  }
}

/** Gives each item an id of its own. One that lacks or repeats an id is named after its place, counted from 0. */
export function assignIds(
  items: readonly object[],
  path: string | undefined,
  firstPlace: number,
  warnings: Warning[],
): Ids {
  const ids = new Ids(items.length);
  const unnamed: [item: number, stem: string][] = [];
  const isKey = path !== undefined && isPlainKey(path);
  for (let item = 0; item < items.length; item++) {
    const raw = isKey
      ? (items[item] as Record<string, unknown>)[path]
      : path === undefined
        ? firstPlace + item
        : valueAt(items[item], path);
    const id = isBlank(raw) || typeof raw === 'object' ? '' : typeof raw === 'string' ? raw : String(raw);
    if (id === '' || !ids.claim(id, item)) unnamed.push([item, id]);
  }
  ids.goByPlace = path === undefined || unnamed.length > 0;
  // Last, so that a made-up id never takes the place of a real one.
  for (const [item, stem] of unnamed) {
    let id = `${stem}#${firstPlace + item}`;
    while (!ids.claim(id, item)) id += '#';
  }
  warnings.push(
    ...warnOf(
      unnamed.map(([, id]) => id).filter(Boolean),
      { code: 'repeated-id' },
      (count, example) =>
        `${count} of the items repeat an id, such as ${example}. Each is shown as an item of its own. ` +
        `Give each its own id, or set "group" in the schema if they are variants.`,
    ),
  );
  return ids;
}

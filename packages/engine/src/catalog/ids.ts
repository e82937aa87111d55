import { isBlank } from './fold.js';
import { valueAt } from './paths.js';
import { type Warning, warnOf } from './warnings.js';

export interface Ids {
  ids: string[];
  itemById: Map<string, number>;
  warnings: Warning[];
}

/** Gives each item an id of its own. One that lacks or repeats an id is named after its place, counted from 0. */
export function assignIds(items: readonly object[], path: string | undefined, firstPlace = 0): Ids {
  const ids = new Array<string>(items.length);
  const itemById = new Map<string, number>();
  const repeated: string[] = [];
  const unnamed: [item: number, stem: string][] = [];
  const name = (item: number, id: string) => itemById.set((ids[item] = id), item);

  for (let item = 0; item < items.length; item++) {
    const raw = path === undefined ? firstPlace + item : valueAt(items[item], path);
    const id = isBlank(raw) || typeof raw === 'object' ? '' : String(raw);
    if (id !== '' && !itemById.has(id)) name(item, id);
    else {
      if (id !== '') repeated.push(id);
      unnamed.push([item, id]);
    }
  }
  // Last, so that a made-up id never takes the place of a real one.
  for (const [item, stem] of unnamed) {
    let id = `${stem}#${firstPlace + item}`;
    while (itemById.has(id)) id += '#';
    name(item, id);
  }

  const warnings = warnOf(
    repeated,
    { code: 'repeated-id' },
    (count, example) =>
      `${count} of the items repeat an id, such as ${example}. Each is shown as an item of its own. ` +
      `Give each its own id, or set "group" in the schema if they are variants.`,
  );
  return { ids, itemById, warnings };
}

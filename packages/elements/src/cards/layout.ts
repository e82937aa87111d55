import type { Result } from '@pref-search/engine';
import { safeAddress } from '../shared/address.js';
import type { Snapshot } from '../shared/context.js';

const UP_FRONT = 6;

/** What all cards of a view share, so that they line up. */
export interface Layout {
  /** The attributes that matter now, and those that are one tap away. Both in the schema's order. */
  upFront: string[];
  rest: string[];
  /** The attributes that stand in where a title is missing or repeated. */
  telling: string[];
  pictured: boolean;
}

export function layoutOf({ view, info, words, isPlaced }: Snapshot): Layout {
  const shown: Result[] = [...view.candidates, ...view.suggestions];
  const names = Object.keys(info.schema.attributes).filter(
    (name) => isPlaced || words.attribute(name).type !== 'location',
  );
  const isSet = (name: string) => words.attribute(name).type === 'set';
  const said = (name: string) => view.preferences.find(({ attribute }) => attribute === name)?.op;

  const stated = names.filter((name) => said(name) !== undefined && said(name) !== 'any');
  const isStated = (name: string) => shown.some(({ values }) => values[name] !== null);
  const open = names.filter((name) => !said(name) && !words.attribute(name).minor && isStated(name));
  const telling = tellApart(
    shown,
    names.filter((name) => !isSet(name) && words.attribute(name).type !== 'hours'),
  );
  const singles = [...new Set([...stated, ...telling, ...open])].filter((name) => !isSet(name));
  const chosen = new Set([...stated, ...singles.slice(0, UP_FRONT), [...stated, ...open].find(isSet)]);
  const upFront = names.filter((name) => chosen.has(name));
  return {
    upFront,
    rest: names.filter((name) => !upFront.includes(name) && isStated(name)),
    telling,
    pictured: shown.some(({ image }) => safeAddress(image, info.base, 'image')),
  };
}

/** The first attributes that, with the title, give each result a description of its own. */
function tellApart(results: Result[], names: string[]): string[] {
  const kinds = (by: string[]) =>
    new Set(results.map(({ title, values }) => JSON.stringify([title, ...by.map((name) => values[name])]))).size;
  return names.reduce<string[]>((by, name) => (kinds([...by, name]) > kinds(by) ? [...by, name] : by), []);
}

import {
  type Action,
  type Case,
  emptyState,
  type Item,
  type ItemRef,
  type Options,
  type Preference,
  PrefSearchError,
  type Shown,
  type State,
  type View,
} from '@pref-search/engine';
import { askHost, type Step } from '@pref-search/engine/port';
import type { Port } from '../port/port.js';
import { randomId } from '../shared/random-id.js';

/** What Undo goes back to. */
export interface Progress {
  state: State;
  /** Preferences that do not fit the present catalog. They apply again when one comes that they fit. */
  setAside: Preference[];
  /** Names this visit. Starting over begins another. */
  visit: string;
}

/** What is on screen, and all that it was made from. Replaced whole, so a step that fails leaves no trace. */
export interface Current extends Progress {
  port: Port;
  options: Options;
  view: View;
  case: Case;
}

/** The options as they go to the engine: with the time, and without a strategy of the host's own. */
export function sendable({ strategy, ...options }: Options): Options {
  const isOwn = typeof strategy === 'object' && typeof strategy.suggest === 'function';
  return { ...options, strategy: isOwn ? 'none' : strategy, context: { ...options.context, time: Date.now() } };
}

/** No more of a view than names its items. */
export function shownIn({ candidates, suggestions }: View): Shown {
  return {
    candidates: candidates.map(({ id, variantIndex }) => ({ id, variantIndex })),
    suggestions: suggestions.map(({ id, variantIndex, score }) => ({ id, variantIndex, score })),
  };
}

export async function step(port: Port, state: State, actions: Action[], options: Options): Promise<Step> {
  const [{ strategy }, sent] = [options, sendable(options)];
  if (typeof strategy !== 'object') return port.step(state, actions, sent);
  const { name } = strategy;
  const first = await port.step(state, actions, sent, { name });
  return first.offer ? port.step(state, actions, sent, { name, picks: askHost(strategy, ...first.offer) }) : first;
}

/** Brings a state that may stem from another catalog onto this one. */
export async function refit(from: Omit<Current, 'view' | 'case'>, actions: Action[] = []): Promise<Current> {
  const { port, options, visit } = from;
  const isSuperseded = (old: Preference) => from.state.preferences.some(({ attribute }) => attribute === old.attribute);
  const all = [...from.setAside.filter((old) => !isSuperseded(old)), ...from.state.preferences];
  const [preferences, setAside] = all.length > 0 ? await port.fit(all) : [[], []];
  const next = await step(port, { ...from.state, preferences }, actions, options);
  return { port, options, setAside, visit, state: next.state, view: next.view, case: next.case };
}

/** What tells an item from another that has been given its id. Where ids are only places in the file, a title is not enough. */
function identityOf({ id, title, values }: Item, { info }: Port): string {
  return JSON.stringify([id, title, title === undefined || info.schema.id === undefined ? values : null]);
}

export function itemsNamedIn({ view: { chosen, like, kept }, port }: Current): string {
  return [chosen, like, ...kept].map((item) => item && identityOf(item, port)).join();
}

/** Refuses an action on an item that was on show, if a new catalog has since given its id to another. */
export async function checkSameItem(action: Action, seen: Current, now: Current): Promise<void> {
  const { candidates, suggestions, kept } = seen.view;
  const item = 'id' in action && [...candidates, ...suggestions, ...kept].find(({ id }) => id === action.id);
  if (!item || seen.port === now.port) return;
  const present = await now.port.details(
    now.state,
    { id: item.id, variantIndex: item.variantIndex },
    sendable(now.options),
  );
  if (identityOf(present, now.port) !== identityOf(item, seen.port))
    throw new PrefSearchError(
      'unknown-item',
      `The catalog has changed, and the id "${item.id}" names another item now. Pick it again.`,
    );
}

/** Keeps the preferences, and the kept items that are still themselves. A choice must not pass to another item or profile. */
export function asNewVisit(next: Current, before: Current): Current {
  const known = before.view.kept.map((item) => identityOf(item, before.port));
  const isSame = (ref: ItemRef) =>
    next.view.kept.some((item) => item.id === ref.id && known.includes(identityOf(item, next.port)));
  const { preferences, kept } = next.state;
  return { ...next, state: { ...emptyState(), preferences, kept: kept?.filter(isSame) }, visit: randomId() };
}

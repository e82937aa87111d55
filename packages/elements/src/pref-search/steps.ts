import {
  type Action,
  type Case,
  emptyState,
  type ItemRef,
  type Options,
  type Preference,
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

export function itemsNamedIn({ chosen, like, kept }: View): string {
  return JSON.stringify([chosen, like, ...kept].map((item) => item && [item.id, item.title ?? item.values]));
}

/** Keeps the preferences, and the kept items that are still themselves. A choice must not pass to another item or profile. */
export function asNewVisit(next: Current, before: View): Current {
  const isSame = (ref: ItemRef, at: number) =>
    next.view.kept.some(({ id, title }) => id === ref.id && title === before.kept[at]?.title);
  const { preferences, kept } = next.state;
  return { ...next, state: { ...emptyState(), preferences, kept: kept?.filter(isSame) }, visit: randomId() };
}

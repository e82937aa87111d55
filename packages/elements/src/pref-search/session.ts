import {
  type Action,
  type Case,
  emptyState,
  type ItemRef,
  type Memory,
  type Options,
  type Preference,
  PrefSearchError,
  type State,
  type View,
} from '@pref-search/engine';
import { openPagePort } from '../port/page-port.js';
import type { Ask, CatalogInfo, Port } from '../port/port.js';
import type { Source } from '../port/source.js';
import { randomId } from '../shared/random-id.js';
import { type Settings, SettingsReader } from './settings.js';

export interface SessionListener {
  /** A load has ended. */
  changed(): void;
  viewed(view: View, action?: Action | 'undo'): void;
  failed(error: PrefSearchError): void;
}

/** What Undo goes back to. */
interface Progress {
  state: State;
  /** Preferences that do not fit the present catalog. They apply again when one comes that they fit. */
  setAside: Preference[];
  /** Names this visit. Starting over begins another. */
  visit: string;
}

/** What is on screen, and all that it was made from. Replaced whole, so a step that fails leaves no trace. */
interface Current extends Progress {
  port: Port;
  options: Options;
  view: View;
  case: Case;
}

/** One visitor's search behind a port. Calls take effect one after another, in the order in which they were made. */
export class Session {
  loading = false;
  /** Why the latest catalog is not on screen. */
  failure: PrefSearchError | undefined;
  readonly #listener: SessionListener;
  readonly #reader = new SettingsReader((error) => this.report(error));
  #queue: Promise<unknown> = Promise.resolve();
  #load: AbortController | undefined;
  #opened: Port | undefined;
  #remember: unknown;
  #current: Current | undefined;
  #earlier: Progress[] = [];
  #waiting: (() => Promise<void>)[] = [];

  constructor(listener: SessionListener) {
    this.#listener = listener;
  }

  get info(): CatalogInfo | undefined {
    return this.#current?.port.info;
  }

  get view(): View | undefined {
    return this.#current?.view;
  }

  get case(): Case | undefined {
    return this.#current && { ...this.#current.case, visit: this.#current.visit };
  }

  get canUndo(): boolean {
    return this.#earlier.length > 0;
  }

  get hasRecalled(): boolean {
    return this.#current?.state.recalled === true;
  }

  get mode(): NonNullable<Options['mode']> {
    return this.#current?.options.mode ?? 'critique';
  }

  get isPlaced(): boolean {
    return this.#current?.options.context?.position !== undefined;
  }

  /** Takes new settings, and a new catalog if a source is given. */
  configure(settings: Settings, source?: Source): Promise<void> {
    const signal = source && this.#startLoad();
    return this.#enqueue(async () => {
      try {
        if (source && signal) this.#opened = await openPagePort(source, signal);
        if (this.#opened) await this.#apply(this.#opened, settings);
      } catch (error) {
        if (signal?.aborted) return;
        if (error instanceof PrefSearchError && (source || this.#opened !== this.#current?.port)) this.failure = error;
        throw error;
      } finally {
        if (signal && !signal.aborted) this.loading = false;
        this.#listener.changed();
      }
      for (const task of this.#current ? this.#waiting.splice(0) : []) await task().catch(this.report);
    });
  }

  /** Drops a load that is under way, and tells whether there was one. */
  abortLoad(): boolean {
    this.#load?.abort();
    return this.loading;
  }

  act(action: Action): Promise<void> {
    const seen = this.view;
    // Only a view that the visitor could see is evidence of what they do not want.
    return this.#whenReady((current) =>
      this.#step(
        current,
        action,
        action.type === 'prefer' && this.mode !== 'navigate' && seen !== current.view ? undefined : current.view,
      ),
    );
  }

  recall(remember: () => Promise<Memory>): Promise<void> {
    return this.#whenReady(async (current) => {
      const recollection = await current.port.recall(current.state, await remember(), timed(current.options));
      await this.#step(current, { type: 'recall', recollection });
    });
  }

  undo(): Promise<void> {
    return this.#whenReady(async (current) => {
      const earlier = this.#earlier.at(-1);
      if (!earlier) return;
      const next = await refit({ ...current, ...earlier });
      this.#earlier.pop();
      this.#show(next, 'undo');
    });
  }

  /** There must be a view. */
  readonly ask: Ask = async (question) => {
    const { port, state, options } = this.#current!;
    return question(port, state, timed(options));
  };

  readonly report = (error: unknown): void => {
    if (!(error instanceof PrefSearchError)) throw error;
    this.#listener.failed(error);
  };

  async #step(current: Current, action: Action, shown?: View): Promise<void> {
    const { changed, ...next } = await current.port.step(
      current.state,
      [{ ...action, shown, mode: this.mode }],
      timed(current.options),
    );
    const { state, setAside, visit } = current;
    if (changed) this.#earlier.push({ state, setAside, visit });
    const anew = action.type === 'clear' && action.attribute === undefined && { setAside: [], visit: randomId() };
    if (changed || action.type === 'choose') this.#show({ ...current, ...next, ...anew }, action);
  }

  #startLoad(): AbortSignal {
    this.#load?.abort();
    this.#load = new AbortController();
    this.loading = true;
    this.failure = undefined;
    return this.#load.signal;
  }

  async #apply(port: Port, settings: Settings): Promise<void> {
    const isNew = port !== this.#current?.port;
    const options = await this.#reader.options(port, settings, this.#current?.options, isNew);
    const before = this.#current ?? { state: emptyState(), setAside: [], visit: randomId() };
    const actions = await this.#reader.startingActions(port, settings.preferences, before.state);
    let next = await refit({ ...before, port, options }, actions);
    const { view } = this;
    const startsAfresh =
      view && (settings.remember !== this.#remember || (isNew && itemsNamedIn(next.view) !== itemsNamedIn(view)));
    if (startsAfresh) next = await refit(asNewVisit(next, view));
    // Undo would otherwise bring back what the host has replaced.
    if (startsAfresh || actions.length > 0) this.#earlier = [];
    this.#remember = settings.remember;
    if (isNew) this.failure = undefined;
    this.#show(next);
  }

  #show(next: Current, action?: Action | 'undo'): void {
    this.#current = next;
    this.#listener.viewed(next.view, action);
  }

  #whenReady(task: (current: Current) => Promise<void>): Promise<void> {
    return this.#enqueue(async () => {
      if (this.#current) await task(this.#current);
      else this.#waiting.push(() => task(this.#current!));
    });
  }

  #enqueue(task: () => Promise<void>): Promise<void> {
    const done = this.#queue.then(task).catch(this.report);
    this.#queue = done.catch(() => undefined); // A fault reaches its own caller, and does not stop later calls.
    return done;
  }
}

function timed(options: Options): Options {
  return { ...options, context: { ...options.context, time: Date.now() } };
}

/** Brings a state that may stem from another catalog onto this one. */
async function refit(from: Omit<Current, 'view' | 'case'>, actions: Action[] = []): Promise<Current> {
  const { port, options, visit } = from;
  const isSuperseded = (old: Preference) => from.state.preferences.some(({ attribute }) => attribute === old.attribute);
  const all = [...from.setAside.filter((old) => !isSuperseded(old)), ...from.state.preferences];
  const [preferences, setAside] = await port.fit(all);
  const step = await port.step({ ...from.state, preferences }, actions, timed(options));
  return { port, options, setAside, visit, state: step.state, view: step.view, case: step.case };
}

function itemsNamedIn({ chosen, like, kept }: View): string {
  return JSON.stringify([chosen, like, ...kept].map((item) => item && [item.id, item.title ?? item.values]));
}

/** Keeps the preferences, and the kept items that are still themselves. A choice must not pass to another item or profile. */
function asNewVisit(next: Current, before: View): Current {
  const isSame = (ref: ItemRef, at: number) =>
    next.view.kept.some(({ id, title }) => id === ref.id && title === before.kept[at]?.title);
  const { preferences, kept } = next.state;
  return { ...next, state: { ...emptyState(), preferences, kept: kept?.filter(isSame) }, visit: randomId() };
}

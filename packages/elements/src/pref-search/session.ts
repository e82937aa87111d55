import {
  type Action,
  type CritiqueRequest,
  type Critiques,
  emptyState,
  type Options,
  parseJson,
  type Preference,
  PrefSearchError,
  type State,
  type View,
} from '@pref-search/engine';
import { openPagePort } from '../port/page-port.js';
import type { CatalogInfo, Port } from '../port/port.js';
import type { Source } from '../port/source.js';

/** The options as the host wrote them, and the preferences to start with. Lists may still be JSON text. */
export type Settings = { [Key in keyof Options | 'preferences']?: unknown };

export interface SessionListener {
  /** The status changed, or there is a new view. */
  changed(): void;
  viewed(view: View, action?: Action | 'undo'): void;
  failed(error: PrefSearchError): void;
}

/** What is on screen, and all that it was made from. Replaced whole, so a step that fails leaves no trace. */
interface Current {
  port: Port;
  options: Options;
  state: State;
  view: View;
  /** Preferences that do not fit the present catalog. They apply again when one comes that they fit. */
  setAside: Preference[];
}

/** One visitor's search behind a port. Calls take effect one after another, in the order in which they were made. */
export class Session {
  loading = false;
  /** Why the latest catalog is not on screen. */
  failure: PrefSearchError | undefined;
  readonly #listener: SessionListener;
  #queue: Promise<unknown> = Promise.resolve();
  #load: AbortController | undefined;
  #opened: Port | undefined;
  #settings: Settings = {};
  #starting: Preference[] = [];
  #startingText: unknown;
  #current: Current | undefined;
  #earlier: Pick<Current, 'state' | 'setAside'>[] = [];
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

  get canUndo(): boolean {
    return this.#earlier.length > 0;
  }

  /** Takes new settings, and a new catalog if a source is given. */
  configure(settings: Settings, source?: Source): Promise<void> {
    const signal = source && this.#startLoad();
    return this.#enqueue(async () => {
      this.#settings = settings;
      try {
        if (source && signal) this.#opened = await openPagePort(source, signal);
        if (this.#opened) await this.#apply(this.#opened);
      } catch (error) {
        if (signal?.aborted) return;
        if (error instanceof PrefSearchError) this.failure = error;
        throw error;
      } finally {
        if (signal && !signal.aborted) this.loading = false;
        this.#listener.changed();
      }
      for (const task of this.#current ? this.#waiting.splice(0) : []) await task().catch(this.#report);
    });
  }

  /** Drops a load that is under way, and tells whether there was one. */
  abortLoad(): boolean {
    this.#load?.abort();
    return this.loading;
  }

  act(action: Action): Promise<void> {
    const seen = this.view;
    return this.#whenReady(async (current) => {
      // Only a view that the visitor could see is evidence of what they do not want.
      const shown = action.type === 'prefer' && seen !== current.view ? undefined : current.view;
      const { state, view, changed } = await current.port.step(current.state, [{ ...action, shown }], current.options);
      if (changed) this.#earlier.push({ state: current.state, setAside: current.setAside });
      const setAside = action.type === 'clear' && action.attribute === undefined ? [] : current.setAside;
      if (changed || action.type === 'choose') this.#show({ ...current, state, view, setAside }, action);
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

  async critiques(request: CritiqueRequest): Promise<Critiques> {
    const { port, state, options } = this.#current!;
    return port.critiques(state, request, options);
  }

  #startLoad(): AbortSignal {
    this.#load?.abort();
    this.#load = new AbortController();
    this.loading = true;
    this.failure = undefined;
    return this.#load.signal;
  }

  async #apply(port: Port): Promise<void> {
    const options = await this.#checkedOptions(port);
    const before = this.#current ?? { state: emptyState(), setAside: [] };
    const actions = await this.#startingActions(port, before.state);
    const next = await refit({ ...before, port, options }, actions);
    if (port !== this.#current?.port) this.failure = undefined;
    this.#show(next);
  }

  /** A bad option is reported and keeps its last good value. A search never starts without its filter. */
  async #checkedOptions(port: Port): Promise<Options> {
    const options: Record<string, unknown> = {};
    for (const [key, setting] of Object.entries(this.#settings)) {
      if (key === 'preferences') continue;
      try {
        options[key] = key === 'filter' ? listIn(setting, 'The filter') : (setting ?? undefined);
        await port.check({ [key]: options[key] });
      } catch (error) {
        if (key === 'filter' && port !== this.#current?.port) throw error;
        options[key] = this.#current?.options[key as keyof Options];
        this.#report(error);
      }
    }
    return options;
  }

  /** Swaps the host's former starting preferences for the new, and leaves alone what the visitor has spoken of. */
  async #startingActions(port: Port, { preferences: standing }: State): Promise<Action[]> {
    const setting = this.#settings.preferences;
    const text = typeof setting === 'string' ? setting : JSON.stringify(setting ?? undefined);
    if (text === this.#startingText) return [];
    const isStarting = (one: Preference) => this.#starting.some((host) => JSON.stringify(host) === JSON.stringify(one));
    const spokenOf = standing.filter((one) => !isStarting(one)).map(({ attribute }) => attribute);
    try {
      const wanted = listIn(setting, 'The "preferences" attribute') ?? [];
      if (!Array.isArray(wanted)) {
        throw new PrefSearchError('invalid-preference', 'The "preferences" attribute is not a list. Put it in [ ].');
      }
      const preferActions = wanted.map((preference: Preference): Action => ({ type: 'prefer', preference }));
      await port.step(emptyState(), preferActions, { strategy: 'none' });
      const [former] = await port.fit(standing.filter(isStarting));
      [this.#starting] = await port.fit(wanted as Preference[]);
      this.#startingText = text;
      return [
        ...former.map((preference): Action => ({ type: 'remove', preference })),
        ...preferActions.filter((_, at) => !spokenOf.includes(this.#starting[at]!.attribute)),
      ];
    } catch (error) {
      this.#report(error);
      return [];
    }
  }

  #show(next: Current, action?: Action | 'undo'): void {
    this.#current = next;
    this.#listener.changed();
    this.#listener.viewed(next.view, action);
  }

  #whenReady(task: (current: Current) => Promise<void>): Promise<void> {
    return this.#enqueue(async () => {
      if (this.#current) await task(this.#current);
      else this.#waiting.push(() => task(this.#current!));
    });
  }

  #enqueue(task: () => Promise<void>): Promise<void> {
    const done = this.#queue.then(task).catch(this.#report);
    this.#queue = done.catch(() => undefined); // A fault reaches its own caller, and does not stop later calls.
    return done;
  }

  readonly #report = (error: unknown): void => {
    if (!(error instanceof PrefSearchError)) throw error;
    this.#listener.failed(error);
  };
}

function listIn(setting: unknown, subject: string): unknown {
  if (typeof setting !== 'string') return setting ?? undefined;
  return setting.trim() === '' ? undefined : parseJson(setting, subject);
}

/** Brings a state that may stem from another catalog onto this one. */
async function refit(from: Omit<Current, 'view'>, actions: Action[] = []): Promise<Current> {
  const { port, options } = from;
  const isSuperseded = (old: Preference) => from.state.preferences.some(({ attribute }) => attribute === old.attribute);
  const all = [...from.setAside.filter((old) => !isSuperseded(old)), ...from.state.preferences];
  const [preferences, setAside] = await port.fit(all);
  const { state, view } = await port.step({ ...from.state, preferences }, actions, options);
  return { port, options, state, view, setAside };
}

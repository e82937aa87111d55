import {
  type Action,
  type Case,
  emptyState,
  type Memory,
  type Options,
  PrefSearchError,
  type View,
} from '@pref-search/engine';
import type { Link } from '../link/format.js';
import { isOutage } from '../port/outage.js';
import type { Ask, CatalogInfo, Port, Watcher } from '../port/port.js';
import { openPort, type Source } from '../port/source.js';
import { randomId } from '../shared/random-id.js';
import { type Settings, SettingsReader } from './settings.js';
import {
  asNewVisit,
  checkSameItem,
  type Current,
  itemsNamedIn,
  type Progress,
  refit,
  sendable,
  shownIn,
  step,
} from './steps.js';

export interface SessionListener {
  /** Something that the parts draw from has changed, other than the view. */
  changed(): void;
  /** Only the progress has. The parts are not told, as they would ask again. */
  progressed(): void;
  viewed(view: View, action?: Action | 'undo'): void;
  failed(error: PrefSearchError): void;
  /** The server has another schema now, so the catalog must be opened again. */
  outdated(): void;
}

/** One visitor's search behind a port. Calls take effect one after another, in the order in which they were made. */
export class Session {
  loading = false;
  /** The share of the catalog's file that has come. */
  downloaded: number | undefined;
  isSlow = false;
  /** Why the latest catalog is not on screen, or why the latest action has not been carried out yet. */
  failure: PrefSearchError | undefined;
  /** Whether some of the link that led to the present view was left out. */
  isLinkIncomplete = false;
  readonly #listener: SessionListener;
  readonly #reader = new SettingsReader((error) => this.report(error));
  #queue: Promise<unknown> = Promise.resolve();
  #load: AbortController | undefined;
  #opened: Port | undefined;
  #remember: unknown;
  #current: Current | undefined;
  #earlier: Progress[] = [];
  /** What the visitor did while there was no catalog, or no server. */
  readonly #waiting: ((current: Current) => Promise<void>)[] = [];
  #firstLink: Link | undefined;
  #isInUse = false;
  readonly #watcher: Watcher = {
    downloaded: (share) => ((this.downloaded = share), this.#listener.progressed()),
    slow: (isSlow) => ((this.isSlow = isSlow), this.#listener.progressed()),
  };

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
        if (source && signal) this.#take(await openPort(source, signal, this.#watcher));
        if (this.#opened) await this.#apply(this.#opened, settings);
      } catch (error) {
        if (signal?.aborted) return;
        if (error instanceof PrefSearchError && (source || this.#opened !== this.#current?.port)) this.failure = error;
        throw error;
      } finally {
        if (signal && !signal.aborted) this.loading = false;
        this.#listener.changed();
      }
      await this.#catchUp();
    });
  }

  /** Says whether the element is in the page. */
  hold(isInUse: boolean): void {
    this.#isInUse = isInUse;
    for (const port of [this.#opened, this.#current?.port]) port?.hold?.(isInUse);
  }

  /** Drops a load that is under way, and tells whether there was one. */
  abortLoad(): boolean {
    this.#load?.abort();
    return this.loading;
  }

  act(action: Action): Promise<void> {
    const seen = this.#current;
    // An action that the server fails on every time must not hold up a fresh start.
    if (action.type === 'clear' && action.attribute === undefined && isOutage(this.failure)) this.#waiting.length = 0;
    return this.#whenReady(async (current) => {
      if (seen) await checkSameItem(action, seen, current);
      // Only a view that the visitor could see is evidence of what they do not want.
      const isUnseen = action.type === 'prefer' && this.mode !== 'navigate' && seen?.view !== current.view;
      await this.#step(current, action, isUnseen ? undefined : current.view);
    });
  }

  recall(remember: () => Promise<Memory>): Promise<void> {
    return this.#whenReady(async (current) => {
      const recollection = await current.port.recall(current.state, await remember(), sendable(current.options));
      await this.#step(current, { type: 'recall', recollection });
    });
  }

  /** Goes to the preferences of a link, or with none, to those that the host starts with. */
  follow(link: Link | undefined): void {
    if (!this.#current) this.#firstLink = link;
    else
      void this.#whenReady(async (current) => {
        const [action, isIncomplete] = await this.#restoring(current.port, link);
        await this.#step(current, action);
        this.isLinkIncomplete = isIncomplete;
        this.#listener.changed();
      });
  }

  undo(): Promise<void> {
    if (isOutage(this.failure) && this.#waiting.pop()) return Promise.resolve();
    return this.#whenReady(async (current) => {
      const earlier = this.#earlier.at(-1);
      if (!earlier) return;
      const next = await refit({ ...current, ...earlier });
      this.#earlier.pop();
      this.#show(next, 'undo');
    });
  }

  /** There must be a view. */
  readonly ask: Ask = (question) => new Promise((resolve) => void this.question(question).then(resolve, this.report));

  /** Like `ask`, but it rejects. */
  readonly question: Ask = async (question) => {
    const { port, state, options } = this.#current!;
    const answer = await question(port, state, sendable(options));
    if (isOutage(this.failure)) void this.#whenReady(async () => {}); // The server is back.
    return answer;
  };

  readonly report = (error: unknown): void => {
    if (!(error instanceof PrefSearchError)) throw error;
    if (error.code === 'catalog-changed' && !this.failure) return this.#listener.outdated();
    if (isOutage(error)) this.failure = error;
    this.#listener.failed(error);
    if (isOutage(error)) this.#listener.changed();
  };

  async #step(current: Current, action: Action, shown?: View): Promise<void> {
    const { changed, ...next } = await step(
      current.port,
      current.state,
      [{ ...action, shown: shown && shownIn(shown), mode: this.mode }],
      current.options,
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
    this.downloaded = undefined;
    this.failure = undefined;
    return this.#load.signal;
  }

  #take(port: Port): void {
    if (this.#opened !== this.#current?.port) this.#opened?.hold?.(false);
    this.#opened = port;
    this.hold(this.#isInUse);
  }

  async #restoring(port: Port, link: Link | undefined): Promise<[Action, isIncomplete: boolean]> {
    const sorting = link ? port.present(link.preferences) : port.fit(this.#reader.starting);
    // A link may hold more than a server takes.
    const [preferences, lost] = await sorting.catch((error) =>
      isOutage(error) ? Promise.reject(error) : [[], [error]],
    );
    return [{ type: 'restore', preferences }, link !== undefined && (link.isDamaged || lost.length > 0)];
  }

  async #apply(port: Port, settings: Settings): Promise<void> {
    const isNew = port !== this.#current?.port;
    const options = await this.#reader.options(port, settings, this.#current?.options, isNew);
    const before = this.#current ?? { state: emptyState(), setAside: [], visit: randomId() };
    const actions = await this.#reader.startingActions(port, settings.preferences, before.state);
    const link = this.#firstLink;
    const [restore, isIncomplete] = link ? await this.#restoring(port, link) : [];
    let next = await refit({ ...before, port, options }, restore ? [restore] : actions);
    this.#reader.started();
    const former = this.#current;
    const startsAfresh =
      former && (settings.remember !== this.#remember || (isNew && itemsNamedIn(next) !== itemsNamedIn(former)));
    if (startsAfresh) next = await refit(asNewVisit(next, former));
    // Undo would otherwise bring back what the host has replaced.
    if (startsAfresh || actions.length > 0) this.#earlier = [];
    this.#remember = settings.remember;
    if (isNew) this.failure = undefined;
    if (isNew) this.#current?.port.hold?.(false);
    if (link) this.isLinkIncomplete = isIncomplete!;
    // Back or Forward may have been pressed meanwhile.
    const latest = this.#firstLink;
    this.#firstLink = undefined;
    this.#show(next);
    if (latest !== link) this.follow(latest);
  }

  #show(next: Current, action?: Action | 'undo'): void {
    this.#current = next;
    if (action) this.isLinkIncomplete = false;
    this.#listener.viewed(next.view, action);
  }

  #whenReady(task: (current: Current) => Promise<void>): Promise<void> {
    return this.#enqueue(() => {
      this.#waiting.push(task);
      return this.#catchUp();
    });
  }

  /** A task that meets an outage stays first in line, so that nothing that the visitor said is lost. */
  async #catchUp(): Promise<void> {
    while (this.#current && this.#waiting.length > 0) {
      const task = this.#waiting.shift()!;
      try {
        await task(this.#current);
      } catch (error) {
        if (!isOutage(error)) this.report(error);
        else {
          this.#waiting.unshift(task);
          throw error;
        }
      }
      if (!isOutage(this.failure)) continue;
      this.failure = undefined;
      this.#listener.changed();
    }
  }

  #enqueue(task: () => Promise<void>): Promise<void> {
    const done = this.#queue.then(task).catch(this.report);
    this.#queue = done.catch(() => undefined); // A fault reaches its own caller, and does not stop later calls.
    return done;
  }
}

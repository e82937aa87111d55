import {
  type Action,
  emptyState,
  type Options,
  parseJson,
  type Preference,
  PrefSearchError,
  type State,
} from '@pref-search/engine';
import { fetchSetting } from '../port/fetching.js';
import { isOutage } from '../port/outage.js';
import type { Port } from '../port/port.js';
import { sendable } from './steps.js';

/** The options as the host wrote them, and the preferences to start with. Lists may still be JSON text. */
export type Settings = { [Key in keyof Options | 'preferences' | 'remember']?: unknown };

/** What the element starts with, which needs no check. */
const DEFAULTS = { strategy: 'coverage', ranking: 'cost', mode: 'critique', candidates: 3, suggestions: 3 } as const;

/** Reads the host's settings, and remembers what it has made of them. */
export class SettingsReader {
  /** The host's starting preferences. */
  starting: Preference[] = [];
  readonly #report: (error: unknown) => void;
  #startingText: unknown;
  #pending: [Preference[], text: unknown] | undefined;
  #prior: { setting: unknown; fetched: Promise<unknown> } | undefined;
  /** By key: the bad setting that was last reported. */
  readonly #reported = new Map<string, unknown>();

  constructor(report: (error: unknown) => void) {
    this.#report = report;
  }

  /** A bad option is reported once and keeps its last good value. A new catalog never opens without its filter. */
  async options(port: Port, settings: Settings, before: Options | undefined, isNew: boolean): Promise<Options> {
    const options: Record<string, unknown> = {};
    // Each check is a request where the engine is on a server.
    const isSettled = (key: string, value: unknown) =>
      value === undefined ||
      value === DEFAULTS[key as keyof typeof DEFAULTS] ||
      (!isNew && value === before?.[key as keyof Options]);
    const read = async ([key, setting]: [string, unknown]) => {
      if (key === 'preferences' || key === 'remember') return;
      try {
        options[key] =
          key === 'filter'
            ? listIn(setting, 'The filter')
            : key === 'prior'
              ? await this.#fetchPrior(setting)
              : (setting ?? undefined);
        if (!isSettled(key, options[key])) await port.check(sendable({ [key]: options[key] }));
        this.#reported.delete(key);
      } catch (error) {
        if ((key === 'filter' && isNew) || isOutage(error)) throw error;
        options[key] = before?.[key as keyof Options];
        this.#reportOnce(key, setting, error);
      }
    };
    await Promise.all(Object.entries(settings).map(read));
    return options;
  }

  /** Swaps the host's former starting preferences for the new, and leaves alone what the visitor has spoken of. */
  async startingActions(port: Port, setting: unknown, { preferences: standing }: State): Promise<Action[]> {
    const text = typeof setting === 'string' ? setting : JSON.stringify(setting ?? undefined);
    this.#pending = undefined;
    if (text === this.#startingText) return [];
    const isStarting = (one: Preference) => this.starting.some((host) => JSON.stringify(host) === JSON.stringify(one));
    const spokenOf = standing.filter((one) => !isStarting(one)).map(({ attribute }) => attribute);
    try {
      const wanted = listIn(setting, 'The "preferences" attribute') ?? [];
      if (!Array.isArray(wanted)) {
        throw new PrefSearchError('invalid-preference', 'The "preferences" attribute is not a list. Put it in [ ].');
      }
      const preferActions = wanted.map((preference: Preference): Action => ({
        type: 'prefer',
        preference,
        preset: true,
      }));
      await port.step(emptyState(), preferActions, { strategy: 'none' });
      const [former] = await port.fit(standing.filter(isStarting));
      const [starting] = await port.fit(wanted as Preference[]);
      this.#pending = [starting, text];
      return [
        ...former.map((preference): Action => ({ type: 'remove', preference })),
        ...preferActions.filter((_, at) => !spokenOf.includes(starting[at]!.attribute)),
      ];
    } catch (error) {
      if (isOutage(error)) throw error;
      this.#reportOnce('preferences', text, error);
      return [];
    }
  }

  /** The latest starting actions have been carried out. */
  started(): void {
    if (this.#pending) [this.starting, this.#startingText] = this.#pending;
  }

  #fetchPrior(setting: unknown): Promise<unknown> {
    if (!this.#prior || this.#prior.setting !== setting)
      this.#prior = { setting, fetched: fetchSetting(setting || undefined, 'The prior') };
    return this.#prior.fetched;
  }

  #reportOnce(key: string, setting: unknown, error: unknown): void {
    const written = key === 'context' ? JSON.stringify(setting) : setting;
    if (this.#reported.get(key) !== written || !(error instanceof PrefSearchError)) this.#report(error);
    this.#reported.set(key, written);
  }
}

function listIn(setting: unknown, subject: string): unknown {
  if (typeof setting !== 'string') return setting ?? undefined;
  return setting.trim() === '' ? undefined : parseJson(setting, subject);
}

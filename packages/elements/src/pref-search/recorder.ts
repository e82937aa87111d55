import { type Action, type Case, checkCases, type Memory } from '@pref-search/engine';
import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { fetchSetting } from '../port/fetching.js';
import { Profile } from '../profile/profile.js';
import { emit } from './events.js';

interface Host extends ReactiveControllerHost, Element {
  remember?: string;
  selections?: string | readonly string[];
  cases?: string | readonly Case[];
}

/** Hands each visit to the host as a case, and with `remember`, keeps it on the device. */
export class Recorder implements ReactiveController {
  readonly #host: Host;
  readonly #changed: () => void;
  #profile: Profile | undefined;
  #latest: Case | undefined;
  #handedOver = '';

  constructor(host: Host, changed: () => void) {
    this.#host = host;
    this.#changed = changed;
    host.addController(this);
  }

  get profile(): Profile | undefined {
    const name = this.#host.remember ?? undefined;
    if (name !== this.#profile?.name) this.#profile = name === undefined ? undefined : new Profile(name, this.#changed);
    return this.#profile;
  }

  /** Whose past a start from the profile would draw on. */
  get source(): 'own' | 'others' | undefined {
    const { defaults, history } = this.#own();
    if (defaults.length + history.length > 0) return 'own';
    return this.#host.cases?.length && this.#selections.length > 0 ? 'others' : undefined;
  }

  /** The visitor's own profile applies even if other visitors' cases cannot be had. */
  async memory(report: (error: unknown) => void): Promise<Memory> {
    const fetching = fetchSetting(this.#host.cases || undefined, 'The list of cases');
    const cases = await fetching.then((list) => checkCases(list ?? [])).catch((error) => void report(error));
    return { ...this.#own(), cases, selections: this.#selections };
  }

  record(visit: Case, action?: Action | 'undo'): void {
    if (visit.visit !== this.#latest?.visit) this.#handOver();
    const wasTold = visit.visit === this.#latest?.visit && isTelling(this.#latest!);
    this.#latest = { ...visit, selections: this.#selections };
    if (action && (wasTold || isTelling(visit))) this.profile?.saveVisit(this.#latest);
    if (action !== 'undo' && (action?.type === 'choose' || action?.type === 'rate')) this.#handOver();
  }

  hostConnected(): void {
    // A phone may close a hidden page without another event.
    document.addEventListener('visibilitychange', this.#leave);
    addEventListener('storage', this.#changed);
  }

  hostDisconnected(): void {
    document.removeEventListener('visibilitychange', this.#leave);
    removeEventListener('storage', this.#changed);
    this.#handOver();
  }

  get #selections(): string[] {
    const given = this.#host.selections ?? [];
    return (typeof given === 'string' ? given.split(',') : [given].flat())
      .map((name) => String(name).trim())
      .filter(Boolean);
  }

  #own(): Required<Pick<Memory, 'defaults' | 'history'>> {
    const { defaults = [], visits = [] } = this.profile?.read() ?? {};
    return {
      defaults: defaults.map((record) => record.default),
      history: visits.map((record) => record.case).filter(({ visit }) => visit !== this.#latest?.visit),
    };
  }

  readonly #leave = (): void => {
    if (document.visibilityState === 'hidden') this.#handOver();
  };

  #handOver(): void {
    const text = JSON.stringify(this.#latest);
    if (!this.#latest || !isTelling(this.#latest) || text === this.#handedOver) return;
    this.#handedOver = text;
    emit(this.#host, 'pref-case', { case: JSON.parse(text) as Case });
  }
}

function isTelling({ critiques, choice }: Case): boolean {
  return critiques.length > 0 || choice !== undefined;
}

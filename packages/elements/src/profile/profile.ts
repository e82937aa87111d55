import { type Case, keyOfPreference, type Preference, type Rating } from '@pref-search/engine';
import { randomId } from '../shared/random-id.js';
import { type DefaultRecord, type ProfileRecord, readRecord, type VisitRecord, writeRecord } from './records.js';
import { Shelf } from './shelf.js';

const MOST_VISITS = 50;
const MOST_DEFAULTS = 50;
const LONGEST_RECORD = 12_000;
export const LONGEST_NOTE = 1000;

export type Keyed<Record> = Record & { key: string };

/** All that is remembered of a visitor, oldest first. */
export interface Remembered {
  defaults: Keyed<DefaultRecord>[];
  visits: Keyed<VisitRecord>[];
  /** The text of the records that this release cannot read. They are kept as they are. */
  unreadable: string[];
}

/**
 * A visitor's profile on their device. Each visit and each default has an entry of its own, so two tabs never write
 * over each other, and a damaged entry costs no other.
 */
export class Profile {
  readonly #shelf: Shelf;
  readonly #changed: () => void;
  #refused = false;

  constructor(
    readonly name: string,
    changed: () => void,
  ) {
    this.#shelf = new Shelf(name);
    this.#changed = changed;
  }

  /** Whether something could not be stored. */
  get isIncomplete(): boolean {
    return this.#refused || this.#shelf.hasUnsaved;
  }

  read(): Remembered {
    const all: Remembered = { defaults: [], visits: [], unreadable: [] };
    for (const [key, text] of this.#shelf.entries()) {
      const record = readRecord(text);
      if (!record) all.unreadable.push(text);
      else if ('case' in record) all.visits.push({ ...record, key });
      else all.defaults.push({ ...record, key });
    }
    for (const records of [all.defaults, all.visits]) records.sort((a, b) => a.at - b.at);
    return all;
  }

  /** When the profile is full, the oldest visit that has no note makes room. */
  saveVisit(visit: Case): void {
    const { visits } = this.read();
    const before = visits.find((one) => one.case.visit === visit.visit);
    const surplus = before ? 0 : Math.max(0, visits.length + 1 - MOST_VISITS);
    const dropped = visits.filter(({ note }) => !note).slice(0, surplus);
    if (dropped.length < surplus) return this.#refuse();
    // Another tab may have rated this choice, or written a note on it.
    const rating = visit.rating ?? (before?.case.choice?.id === visit.choice?.id ? before?.case.rating : undefined);
    const at = before?.at ?? Math.max(Date.now(), (visits.at(-1)?.at ?? 0) + 1);
    if (this.#write(before?.key, { at, case: { ...visit, rating }, note: before?.note }))
      for (const { key } of dropped) this.remove(key);
  }

  annotate(visit: string | undefined, { note, rating }: { note?: string; rating?: Rating }): void {
    const before = this.read().visits.find((one) => one.case.visit === visit);
    if (!before) return this.#refuse();
    const rated = { ...before.case, rating: rating ?? before.case.rating };
    this.#write(before.key, { at: before.at, case: rated, note: note?.slice(0, LONGEST_NOTE) ?? before.note });
  }

  keep({ attribute, op, value, importance }: Preference): void {
    const { defaults } = this.read();
    const wish = { attribute, op, value, importance };
    if (defaults.some((one) => keyOfPreference(one.default) === keyOfPreference(wish))) return;
    const replaced = defaults.filter(
      (one) => one.default.attribute === attribute && one.default.op === op && op !== 'has' && op !== 'lacks',
    );
    if (defaults.length - replaced.length >= MOST_DEFAULTS) return this.#refuse();
    if (this.#write(undefined, { at: Date.now(), default: wish })) for (const { key } of replaced) this.remove(key);
  }

  remove(key: string): void {
    this.#shelf.delete(key);
    this.#changed();
  }

  /** Everything under this name, unreadable entries included. */
  erase(): void {
    for (const key of this.#shelf.entries().keys()) this.#shelf.delete(key);
    this.#refused = false;
    this.#changed();
  }

  toJSON(): object {
    const { defaults, visits, unreadable } = this.read();
    return {
      version: 1,
      name: this.name,
      defaults: defaults.map((record) => record.default),
      visits: visits.map((record) => ({ at: new Date(record.at).toISOString(), case: record.case, note: record.note })),
      unreadable,
    };
  }

  #write(key: string | undefined, record: ProfileRecord): boolean {
    const text = writeRecord(record);
    this.#refused = text.length > LONGEST_RECORD;
    const stored = !this.#refused && this.#shelf.set(key ?? randomId(), text);
    this.#changed();
    return stored;
  }

  #refuse(): void {
    this.#refused = true;
    this.#changed();
  }
}

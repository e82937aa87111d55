import type { Catalog, ItemRef } from '../catalog/catalog.js';
import { titleOf } from '../catalog/presentation.js';
import { isContextual } from '../context/context.js';
import { isRecord, PrefSearchError, quote } from '../errors.js';
import { checkPreferenceShape, isOnAColumn, type Preference } from '../preferences/preference.js';
import { checkShape, checkVersion, isListOf, isText, oneOf, type Rule, text } from '../shape.js';
import { preferenceList, type Rating, rating, type State } from '../state/state.js';

const VERSION = 1;

/** One visit, whether or not it ended in a choice, as plain JSON. It holds neither a position nor a time. */
export interface Case {
  version: typeof VERSION;
  /** The same in all cases of one visit. The last of them replaces the others. */
  visit?: string;
  /** What the visitor had chosen before, such as a hotel. */
  selections: string[];
  /** The first preferences on distance and opening hours. */
  context: Preference[];
  /** The wishes that came from the visitor's profile. */
  defaults: Preference[];
  /** The other preferences that were stated before any item was critiqued. */
  first: Preference[];
  /** All that stood at that moment. */
  query: Preference[];
  /** What the visitor said, in order. */
  critiques: Preference[];
  /** What stood at the end, whoever had set it. */
  preferences: Preference[];
  choice?: ItemRef & { title?: string };
  rating?: Rating;
}

export function caseOf(catalog: Catalog, state: State, selections: readonly string[] = []): Case {
  const { chosen, rating, defaults } = state;
  const attributeOf = ({ attribute }: Preference) => catalog.attributes.find(({ name }) => name === attribute);
  const isContext = (preference: Preference) =>
    Boolean(attributeOf(preference) && isContextual(attributeOf(preference)!));
  const blurred = (list: readonly Preference[]) =>
    list.map((one) => (attributeOf(one)?.schema.type === 'location' ? blur(one) : one));
  const query = blurred(state.query ?? state.preferences);
  const stated = query.filter(
    (one) => !blurred(defaults).some((other) => keyOfPreference(other) === keyOfPreference(one)),
  );
  const row = chosen && catalog.findRow(chosen);
  const title = row === undefined ? undefined : titleOf(catalog, row);
  return {
    version: VERSION,
    selections: [...selections],
    context: stated.filter(isContext),
    defaults: blurred(defaults),
    first: stated.filter((one) => !isContext(one)),
    query,
    critiques: blurred(state.critiques),
    preferences: blurred(state.preferences),
    ...(chosen && { choice: { ...chosen, ...(title && { title }) } }),
    ...(rating && { rating }),
  };
}

/** Exact distances from known items would give the visitor's position away. */
function blur({ attribute, op, value, strength, importance }: Preference): Preference {
  const rough = value === undefined ? undefined : Number(Number([value].flat()[0]).toPrecision(1));
  return JSON.parse(JSON.stringify({ attribute, op, value: rough, strength, importance })) as Preference;
}

const PREFERENCE_LISTS = ['context', 'defaults', 'first', 'query', 'critiques', 'preferences'] as const;
const isChoice = (choice: unknown) =>
  isRecord(choice) && isText(choice.id) && isText(choice.title ?? '') && Number.isInteger(choice.variantIndex ?? 0);
const rules: Record<keyof Case, Rule> = {
  version: oneOf(VERSION),
  visit: text,
  selections: [isListOf(isText), 'a list of texts'],
  context: preferenceList,
  defaults: preferenceList,
  first: preferenceList,
  query: preferenceList,
  critiques: preferenceList,
  preferences: preferenceList,
  choice: [isChoice, 'an object with an "id"'],
  rating,
};

/** Refuses what is no case, and fills in the lists that it leaves out. It need not fit any catalog. */
export function checkCase(input: unknown, subject = 'The case'): Case {
  checkVersion(input, VERSION, subject, 'invalid-case');
  const given = checkShape<Case>(input, rules, subject, 'invalid-case', ['version', 'critiques', 'preferences']);
  const filled = { ...given, selections: given.selections ?? [] };
  for (const name of PREFERENCE_LISTS) filled[name] = (given[name] ?? []).map(checkPreferenceShape);
  return filled;
}

/** Checks a list of cases, and keeps the last of each visit. */
export function checkCases(input: unknown): Case[] {
  if (!Array.isArray(input)) throw new PrefSearchError('invalid-case', `The cases are ${quote(input)}. Give a list.`);
  const cases = input.map((one, place) => checkCase(one, `Case ${place + 1}`));
  return [...new Map(cases.map((one, place) => [one.visit ?? place, one])).values()];
}

export function keyOfPreference({ attribute, op, value }: Preference): string {
  return JSON.stringify([attribute, op, value]);
}

/** What the visitor said and stood by, in order. It leaves out what the host set, and what they took back. */
export function statedIn({ critiques, preferences }: Case): Preference[] {
  const said = new Set(critiques.map(keyOfPreference));
  return preferences.filter((preference) => isOnAColumn(preference) && said.has(keyOfPreference(preference)));
}

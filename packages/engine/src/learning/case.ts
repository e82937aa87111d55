import { isRecord } from '../errors.js';
import { checkPreferenceShape, type Preference } from '../preferences/preference.js';
import { checkShape, checkVersion, isText, oneOf, type Rule, text } from '../shape.js';
import type { State } from '../state/state.js';

const VERSION = 1;

/** One visit, whether or not it ended in a choice, as plain JSON. */
export interface Case {
  version: typeof VERSION;
  /** The same in all cases of one visit. The last of them replaces the others. */
  visit?: string;
  /** What the visitor said, in order. */
  critiques: Preference[];
  /** What stood at the end, whoever had set it. */
  preferences: Preference[];
  choice?: State['chosen'];
}

export function caseOf({ critiques, preferences, chosen }: State): Case {
  return {
    version: VERSION,
    critiques: [...critiques],
    preferences: [...preferences],
    ...(chosen && { choice: chosen }),
  };
}

const preferenceList: Rule = [Array.isArray, 'a list of preferences'];
const rules: Record<keyof Case, Rule> = {
  version: oneOf(VERSION),
  visit: text,
  critiques: preferenceList,
  preferences: preferenceList,
  choice: [(choice) => isRecord(choice) && isText(choice.id), 'an object with an "id"'],
};

/** Refuses what is no case. Whether it fits a catalog is not asked: catalogs change, and cases stay. */
export function checkCase(input: unknown, subject = 'The case'): Case {
  checkVersion(input, VERSION, subject, 'invalid-case');
  const given = checkShape<Case>(input, rules, subject, 'invalid-case', ['version', 'critiques', 'preferences']);
  for (const preference of [...given.critiques, ...given.preferences]) checkPreferenceShape(preference);
  return given;
}

/** One case for each visit. */
export function latestCases(cases: readonly Case[]): Case[] {
  return [...new Map(cases.map((one, place) => [one.visit ?? place, one])).values()];
}

/** What the visitor said and stood by, in order. It leaves out what the host set, and what they took back. */
export function statedIn({ critiques, preferences }: Pick<Case, 'critiques' | 'preferences'>): Preference[] {
  const keyOf = ({ attribute, op, value }: Preference) => JSON.stringify([attribute, op, value]);
  const said = new Set(critiques.map(keyOf));
  return preferences.filter((preference) => preference.op !== 'any' && said.has(keyOf(preference)));
}

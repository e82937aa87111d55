import type { Catalog, ItemRef } from '../catalog/catalog.js';
import { isRecord, PrefSearchError } from '../errors.js';
import { checkPreference, checkPreferences, checkPreferenceShape, type Preference } from '../preferences/preference.js';
import { checkShape, checkVersion, isListOf, isText, oneOf, type Rule } from '../shape.js';

const VERSION = 1;
/** Older views have long been outweighed, and a state must stay small. */
export const MOST_EVIDENCE = 30;
export const MOST_CRITIQUES = 200;

/** What a view put before the visitor. */
export interface Shown {
  candidates: ItemRef[];
  suggestions: (ItemRef & { score: number })[];
}

/** One view, and what the visitor did next. Strategies derive their beliefs from these. */
export interface Evidence extends Shown {
  /** The attribute of the critique that followed. A pass has none. */
  critiqued?: string;
}

/** All that a search knows of its visitor, as plain JSON. */
export interface State {
  readonly version: typeof VERSION;
  /** Oldest first. */
  readonly preferences: readonly Preference[];
  /** What the visitor said, in order, whether or not it still stands. */
  readonly critiques: readonly Preference[];
  /** By attribute, for preferences that have no `importance`. */
  readonly weights: Readonly<Record<string, number>>;
  readonly evidence: readonly Evidence[];
  /** The ids of the suggestions that were passed over since the preferences last changed. */
  readonly passed: readonly string[];
  readonly chosen?: ItemRef;
}

export function emptyState(): State {
  return { version: VERSION, preferences: [], critiques: [], weights: {}, evidence: [], passed: [] };
}

const isRef = (ref: unknown): ref is Record<string, unknown> =>
  isRecord(ref) && isText(ref.id) && (ref.variantIndex === undefined || Number.isInteger(ref.variantIndex));
const isWithin = (least: number, most: number) => (value: unknown) =>
  typeof value === 'number' && value >= least && value <= most;
const isEvidence = (step: unknown) =>
  isRecord(step) &&
  (step.critiqued === undefined || isText(step.critiqued)) &&
  isListOf(isRef)(step.candidates) &&
  isListOf((ref) => isRef(ref) && isWithin(0, 1)(ref.score))(step.suggestions);

const FROM_SEARCH = 'what search.state held';
const rules: Record<keyof State, Rule> = {
  version: oneOf(VERSION),
  preferences: [Array.isArray, 'a list of preferences'],
  critiques: [Array.isArray, 'a list of preferences'],
  weights: [(weights) => isRecord(weights) && Object.values(weights).every(isWithin(1, 5)), 'weights from 1 to 5'],
  evidence: [isListOf(isEvidence), FROM_SEARCH],
  passed: [isListOf(isText), 'a list of ids'],
  chosen: [isRef, FROM_SEARCH],
};

/** Returns a copy of a stored state that fits the catalog, or throws. */
export function checkState(catalog: Catalog, input: unknown): State {
  checkVersion(input, VERSION, 'The state', 'invalid-state');
  const given = checkShape<State>(input, rules, 'The state', 'invalid-state', ['version', 'preferences']);
  const preferences = checkPreferences(catalog, given.preferences, "The state's preferences");
  const state = { ...emptyState(), ...(JSON.parse(JSON.stringify(given)) as State), preferences };
  const critiques = state.critiques.slice(-MOST_CRITIQUES).map(checkPreferenceShape);
  return { ...state, critiques, evidence: state.evidence.slice(-MOST_EVIDENCE) };
}

/** Splits preferences that were stated on another catalog into those that fit this one and those that do not. */
export function sortByFit(catalog: Catalog, preferences: readonly Preference[]): [Preference[], Preference[]] {
  const sorted: [Preference[], Preference[]] = [[], []];
  for (const preference of preferences) {
    try {
      sorted[0].push(checkPreference(catalog, preference));
    } catch (error) {
      if (!(error instanceof PrefSearchError)) throw error;
      sorted[1].push(preference);
    }
  }
  return sorted;
}

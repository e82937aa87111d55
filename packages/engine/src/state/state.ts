import type { Catalog, ItemRef } from '../catalog/catalog.js';
import type { Value } from '../catalog/schema.js';
import { isRecord, PrefSearchError } from '../errors.js';
import { keyOf } from '../preferences/cost.js';
import {
  checkPreference,
  checkPreferences,
  checkPreferenceShape,
  namesValues,
  type Preference,
  valuesOf,
} from '../preferences/preference.js';
import { checkShape, checkVersion, flag, isListOf, isText, oneOf, type Rule, wholeNumber } from '../shape.js';

const VERSION = 1;
/** Older views have long been outweighed, and a state must stay small. */
export const MOST_EVIDENCE = 30;
export const MOST_CRITIQUES = 200;

export type Rating = 1 | 2 | 3 | 4 | 5 | 'no idea';
export const rating = oneOf(1, 2, 3, 4, 5, 'no idea');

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
  /** The wishes that came from memory, whether or not they still stand. */
  readonly defaults: readonly Preference[];
  /** By attribute: the weight that it starts with, from earlier visits. */
  readonly firstWeights: Readonly<Record<string, number>>;
  readonly recalled?: boolean;
  /** The preferences as they stood when the visitor first critiqued an item. */
  readonly query?: readonly Preference[];
  /** The item that the visitor wants more like. */
  readonly like?: ItemRef;
  /** The attributes whose musts the visitor would rather give up, while musts clash. */
  readonly yielded?: readonly string[];
  /** Counted from 1, while the visitor pages through all items. */
  readonly page?: number;
  /** The visitor's basket, oldest first. */
  readonly kept?: readonly ItemRef[];
  readonly chosen?: ItemRef;
  readonly rating?: Rating;
}

export function emptyState(): State {
  return {
    version: VERSION,
    preferences: [],
    critiques: [],
    weights: {},
    evidence: [],
    passed: [],
    defaults: [],
    firstWeights: {},
  };
}

export const isRef = (ref: unknown): ref is Record<string, unknown> =>
  isRecord(ref) && isText(ref.id) && (ref.variantIndex === undefined || Number.isInteger(ref.variantIndex));
const isWithin = (least: number, most: number) => (value: unknown) =>
  typeof value === 'number' && value >= least && value <= most;
const isEvidence = (step: unknown) =>
  isRecord(step) &&
  (step.critiqued === undefined || isText(step.critiqued)) &&
  isListOf(isRef)(step.candidates) &&
  isListOf((ref) => isRef(ref) && isWithin(0, 1)(ref.score))(step.suggestions);

const FROM_SEARCH = 'what search.state held';
export const preferenceList: Rule = [Array.isArray, 'a list of preferences'];
const weights: Rule = [(given) => isRecord(given) && Object.values(given).every(isWithin(1, 5)), 'weights from 1 to 5'];
const rules: Record<keyof State, Rule> = {
  version: oneOf(VERSION),
  preferences: preferenceList,
  critiques: preferenceList,
  weights,
  evidence: [isListOf(isEvidence), FROM_SEARCH],
  passed: [isListOf(isText), 'a list of ids'],
  defaults: preferenceList,
  firstWeights: weights,
  recalled: flag,
  query: preferenceList,
  like: [isRef, FROM_SEARCH],
  yielded: [isListOf(isText), 'a list of attributes'],
  page: wholeNumber(1, 2 ** 31),
  kept: [isListOf(isRef), FROM_SEARCH],
  chosen: [isRef, FROM_SEARCH],
  rating,
};

export function checkStatePart<Key extends keyof State, Part extends State[Key]>(key: Key, part: Part): Part {
  checkShape<State>({ [key]: part }, rules, 'The action', 'invalid-option');
  return part;
}

/** Returns a copy of a stored state that fits the catalog, or throws. */
export function checkState(catalog: Catalog, input: unknown): State {
  checkVersion(input, VERSION, 'The state', 'invalid-state');
  const given = checkShape<State>(input, rules, 'The state', 'invalid-state', ['version', 'preferences']);
  const preferences = checkPreferences(catalog, given.preferences, "The state's preferences");
  const state = { ...emptyState(), ...(JSON.parse(JSON.stringify(given)) as State), preferences };
  const critiques = state.critiques.slice(-MOST_CRITIQUES);
  [...critiques, ...state.defaults, ...(state.query ?? [])].forEach(checkPreferenceShape);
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

/** Like `sortByFit`, but a label that no item has any longer does not fit either. A list keeps those that remain. */
export function sortByPresence(catalog: Catalog, preferences: readonly Preference[]): [Preference[], Preference[]] {
  const [fitting, lost] = sortByFit(catalog, preferences);
  const present = fitting.flatMap((preference) => {
    const attribute = namesValues(preference.op) ? catalog.attribute(preference.attribute) : undefined;
    if (!attribute || attribute.kind === 'number' || attribute.schema.type === 'boolean') return preference;
    const isHeld = (value: Value) =>
      attribute.labelCounts[attribute.labelIndex.get(keyOf(attribute, value) as string) ?? -1];
    const value = valuesOf(preference).filter(isHeld);
    if (value.length === valuesOf(preference).length) return preference;
    lost.push(preference);
    return value.length > 0 ? { ...preference, value } : [];
  });
  return [present, lost];
}

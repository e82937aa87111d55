import { valueOf } from '../catalog/attribute.js';
import type { Catalog } from '../catalog/catalog.js';
import { keyOfPreference } from '../learning/case.js';
import type { Recollection } from '../memory/recall.js';
import { join, saysTheSame } from '../preferences/join.js';
import { checkCount, checkPreference, checkPreferences, isMust, type Preference } from '../preferences/preference.js';
import { MOST_CRITIQUES, type State } from './state.js';
import { weightsAfter } from './weights.js';

export interface Statement {
  preference: Preference;
  /** The standing preference that this one edits. */
  replacing?: Preference;
  /** Marks a preference that the host set, from which nothing is learnt about visitors. */
  preset?: boolean;
}

export function prefer(catalog: Catalog, state: State, { replacing, preset, ...given }: Statement): State {
  const preference = checkPreference(catalog, given.preference);
  const critiques = preset ? state.critiques : [...state.critiques, preference].slice(-MOST_CRITIQUES);
  if (preference.op === 'matches')
    return {
      ...state,
      critiques,
      preferences: withWords(state.preferences, preference),
    };
  const attribute = catalog.attribute(preference.attribute);
  const isOverridden = (older: Preference) =>
    older.attribute === attribute.name && attribute.kind !== 'set' && isDefault(state, older);
  const standing = replacing
    ? without(catalog, state.preferences, replacing)
    : [...state.preferences.filter((older) => !isOverridden(older)), ...kindWish(catalog, state, preference)];
  const preferences = join(attribute, standing, preference);
  checkCount(preferences);
  return {
    ...state,
    preferences,
    ...(preference.from !== undefined && { query: state.query ?? state.preferences }),
    critiques,
    // An edit corrects a critique, and is not a further one.
    weights: replacing && preference.op !== 'any' ? state.weights : weightsAfter(state, preference),
  };
}

/** Preferences that stood together before, such as those of a link. One that was edited may correct another. */
export function restored(catalog: Catalog, given: readonly Preference[]): Preference[] {
  return checkPreferences(catalog, given, 'The preferences').reduce<Preference[]>(
    (joined, one) =>
      one.op === 'matches' ? withWords(joined, one) : join(catalog.attribute(one.attribute), joined, one),
    [],
  );
}

function withWords(preferences: readonly Preference[], words: Preference): Preference[] {
  return [...preferences.filter(({ op }) => op !== 'matches'), words];
}

/** Adds what memory suggests, wherever the visitor has said nothing themselves. */
export function adopt(catalog: Catalog, state: State, { defaults: given, like, weights }: Recollection): State {
  const stated = state.preferences.filter((one) => !isDefault(state, one));
  const isSettled = (wish: Preference) =>
    stated.some((one) => {
      if (one.attribute !== wish.attribute || one.op === 'matches') return false;
      const attribute = catalog.attribute(one.attribute);
      const sameLabel = saysTheSame(attribute, { ...one, op: wish.op }, wish);
      return attribute.kind !== 'set' || one.op === 'any' || sameLabel;
    });
  const defaults = checkPreferences(catalog, given, 'The defaults')
    .filter((wish) => wish.op !== 'matches' && !isSettled(wish))
    .reduce<Preference[]>((joined, wish) => join(catalog.attribute(wish.attribute), joined, wish), []);
  const preferences = [...defaults, ...stated];
  checkCount(preferences);
  return { ...state, preferences, defaults, firstWeights: weights, like: state.like ?? like, recalled: true };
}

function isDefault({ defaults, critiques }: State, preference: Preference): boolean {
  const isSame = (other: Preference) => keyOfPreference(other) === keyOfPreference(preference);
  return defaults.some(isSame) && !critiques.some(isSame);
}

/** "Cheaper" on a laptop must not show lipstick, so the first critique of an item also asks for its kind. */
function kindWish(catalog: Catalog, { preferences }: State, { attribute, op, from, fromVariant }: Preference) {
  if (from === undefined) return [];
  const row = catalog.rowOf({ id: from, variantIndex: fromVariant });
  const { kind } = catalog.schema;
  if (kind === undefined || attribute === kind || op === 'any') return [];
  if (preferences.some((older) => older.attribute === kind || (older.from !== undefined && older.op !== 'any')))
    return [];
  const value = valueOf(catalog.attribute(kind), row);
  return value === null ? [] : [checkPreference(catalog, { attribute: kind, op: 'is', value, importance: 5 })];
}

export function without(catalog: Catalog, preferences: readonly Preference[], input: Preference): Preference[] {
  const unwanted = checkPreference(catalog, input);
  if (unwanted.op === 'matches') return preferences.filter(({ op }) => op !== 'matches');
  const attribute = catalog.attribute(unwanted.attribute);
  const isUnwanted = (one: Preference) => saysTheSame(attribute, one, unwanted) && isMust(one) === isMust(unwanted);
  return preferences.filter((one) => !isUnwanted(one));
}

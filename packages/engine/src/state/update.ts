import { valueOf } from '../catalog/attribute.js';
import type { Catalog, ItemRef } from '../catalog/catalog.js';
import { PrefSearchError, quote } from '../errors.js';
import { join, saysTheSame } from '../preferences/join.js';
import { checkCount, checkPreference, isMust, type Preference } from '../preferences/preference.js';
import { MOST_CRITIQUES, MOST_EVIDENCE, type Shown, type State } from './state.js';
import { weightsAfter } from './weights.js';

/** Something that the visitor did. `shown` is what they were looking at, if anything. */
export type Action = { shown?: Shown } & (
  | {
      type: 'prefer';
      preference: Preference;
      /** The standing preference that this one edits. */
      replacing?: Preference;
      /** Marks a preference that the host set, from which nothing is learnt about visitors. */
      preset?: boolean;
    }
  | { type: 'remove'; preference: Preference }
  | { type: 'clear'; attribute?: string }
  | { type: 'pass' }
  | { type: 'choose'; id: string }
);

/** The state after an action, or the very same state if the action changes nothing. Throws on a bad action. */
export function update(catalog: Catalog, state: State, action: Action): State {
  switch (action.type) {
    case 'prefer':
      return prefer(catalog, state, action);
    case 'remove':
      return keepOnly(state, without(catalog, state.preferences, action.preference));
    case 'clear': {
      const name = action.attribute === undefined ? undefined : catalog.attribute(action.attribute).name;
      const kept = state.preferences.filter(({ attribute }) => name !== undefined && attribute !== name);
      const cleared = keepOnly(state, kept);
      return name === undefined && cleared !== state ? { ...cleared, critiques: [], evidence: [] } : cleared;
    }
    case 'pass': {
      const skipped = action.shown?.suggestions.map(({ id }) => id) ?? [];
      if (skipped.length === 0) return state;
      return { ...state, passed: [...state.passed, ...skipped], evidence: witness(state, action.shown) };
    }
    case 'choose': {
      const id = String(action.id);
      const onShow = [...(action.shown?.candidates ?? []), ...(action.shown?.suggestions ?? [])];
      const chosen = catalog.refOf(catalog.rowOf(onShow.find((ref) => ref.id === id) ?? { id }));
      const same = state.chosen?.id === chosen.id && state.chosen.variantIndex === chosen.variantIndex;
      return same ? state : { ...state, chosen };
    }
    default:
      throw new PrefSearchError(
        'invalid-option',
        `There is no action ${quote((action as Action).type)}. Use one of: prefer, remove, clear, pass, choose.`,
      );
  }
}

function prefer(catalog: Catalog, state: State, action: Action & { type: 'prefer' }): State {
  const preference = checkPreference(catalog, action.preference);
  const standing = action.replacing
    ? without(catalog, state.preferences, action.replacing)
    : [...state.preferences, ...kindWish(catalog, state, preference)];
  const preferences = join(catalog.attribute(preference.attribute), standing, preference);
  checkCount(preferences);
  return {
    ...state,
    preferences,
    critiques: action.preset ? state.critiques : [...state.critiques, preference].slice(-MOST_CRITIQUES),
    // An edit corrects a critique, and is not a further one.
    weights: action.replacing && preference.op !== 'any' ? state.weights : weightsAfter(state, preference),
    evidence: witness(state, action.shown, preference.attribute),
    passed: [],
  };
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

function without(catalog: Catalog, preferences: readonly Preference[], input: Preference): Preference[] {
  const unwanted = checkPreference(catalog, input);
  const attribute = catalog.attribute(unwanted.attribute);
  const isUnwanted = (one: Preference) => saysTheSame(attribute, one, unwanted) && isMust(one) === isMust(unwanted);
  return preferences.filter((one) => !isUnwanted(one));
}

function keepOnly(state: State, preferences: Preference[]): State {
  if (preferences.length === state.preferences.length) return state;
  const isStated = ([name]: [string, number]) => preferences.some(({ attribute }) => attribute === name);
  const weights = Object.fromEntries(Object.entries(state.weights).filter(isStated));
  return { ...state, preferences, weights, passed: [] };
}

function witness({ evidence }: State, shown: Shown | undefined, critiqued?: string): State['evidence'] {
  if (!shown) return evidence;
  // A whole view is accepted as `shown`; only what names its items is kept.
  const ref = ({ id, variantIndex }: ItemRef): ItemRef => (variantIndex === undefined ? { id } : { id, variantIndex });
  const suggestions = shown.suggestions.map((suggestion) => ({ ...ref(suggestion), score: suggestion.score }));
  return [
    ...evidence,
    { candidates: shown.candidates.map(ref), suggestions, ...(critiqued !== undefined && { critiqued }) },
  ].slice(-MOST_EVIDENCE);
}

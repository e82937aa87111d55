import type { Catalog, ItemRef } from '../catalog/catalog.js';
import { PrefSearchError, quote } from '../errors.js';
import type { Recollection } from '../memory/recall.js';
import { isMust, type Preference, TEXT } from '../preferences/preference.js';
import type { Options } from '../view/options.js';
import { adopt, prefer, restored, type Statement, without } from './prefer.js';
import { checkStatePart, emptyState, MOST_EVIDENCE, type Rating, type Shown, type State } from './state.js';

export const MOST_KEPT = 20;

/** Something that the visitor did. `shown` is what they were looking at, if anything. */
export type Action = { shown?: Shown; mode?: Options['mode'] } & (
  | ({ type: 'prefer' } & Statement)
  | { type: 'preferAll'; preferences: readonly Preference[]; dropping?: string }
  | { type: 'restore'; preferences: readonly Preference[] }
  | { type: 'keep'; id: string; kept: boolean; variantIndex?: number }
  | { type: 'remove'; preference: Preference }
  | { type: 'clear'; attribute?: string }
  | { type: 'like'; id?: string }
  | { type: 'recall'; recollection: Recollection }
  | { type: 'relax'; attributes: readonly string[] }
  | { type: 'page'; page?: number }
  | { type: 'pass' }
  | { type: 'choose'; id: string; variantIndex?: number }
  | { type: 'rate'; rating: Rating }
);

/** The state after an action, or the very same state if the action changes nothing. Throws on a bad action. */
export function update(catalog: Catalog, state: State, action: Action): State {
  const next = Object.entries(carryOut(catalog, state, action)).filter(([, part]) => part !== undefined);
  const isSame = ([key, part]: (typeof next)[number]) => {
    const before = state[key as keyof State];
    return part === before || JSON.stringify(part) === JSON.stringify(before);
  };
  return next.length === Object.keys(state).length && next.every(isSame)
    ? state
    : (Object.fromEntries(next) as unknown as State);
}

function carryOut(catalog: Catalog, state: State, action: Action): State {
  const { shown } = action;
  switch (action.type) {
    case 'prefer': {
      // In navigation every critique but the first is one of the item on show.
      const here = action.mode === 'navigate' && state.preferences.length > 0 ? shown?.candidates[0] : undefined;
      const preference = here
        ? { from: here.id, fromVariant: here.variantIndex, ...action.preference }
        : action.preference;
      const next = prefer(catalog, state, { ...action, preference });
      return reordered({ ...next, evidence: witness(state, shown, action.preference.attribute) });
    }
    case 'preferAll': {
      const rest = keepOnly(
        state,
        state.preferences.filter((one) => one.attribute !== action.dropping || isMust(one)),
      );
      const next = action.preferences.reduce((before, preference) => prefer(catalog, before, { preference }), rest);
      return reordered({ ...next, evidence: witness(state, shown, action.preferences[0]?.attribute) });
    }
    case 'restore': {
      const preferences = restored(catalog, action.preferences);
      return reordered({ ...keepOnly(state, preferences), preferences });
    }
    case 'keep': {
      const ref = onShow(catalog, action, shown);
      const kept = [...(state.kept ?? []).filter(({ id }) => id !== ref.id), ...(action.kept ? [ref] : [])];
      if (kept.length > MOST_KEPT)
        throw new PrefSearchError('too-large', `The basket holds at most ${MOST_KEPT} items. Take one out.`);
      return { ...state, kept: kept.length > 0 ? kept : undefined };
    }
    case 'remove':
      return keepOnly(state, without(catalog, state.preferences, action.preference));
    case 'clear': {
      if (action.attribute === undefined) return { ...emptyState(), kept: state.kept };
      const name = action.attribute === TEXT ? TEXT : catalog.attribute(action.attribute).name;
      return keepOnly(
        state,
        state.preferences.filter(({ attribute }) => attribute !== name),
      );
    }
    case 'like':
      return reordered({
        ...state,
        like: action.id === undefined ? undefined : onShow(catalog, { id: action.id }, shown),
      });
    case 'recall':
      return reordered(adopt(catalog, state, action.recollection));
    case 'relax': {
      const yielded = checkStatePart('yielded', action.attributes).map((name) => catalog.attribute(name).name);
      return reordered({ ...state, yielded });
    }
    case 'page':
      return { ...state, page: checkStatePart('page', action.page) };
    case 'pass': {
      const skipped = shown?.suggestions.map(({ id }) => id) ?? [];
      return skipped.length === 0
        ? state
        : { ...state, passed: [...state.passed, ...skipped], evidence: witness(state, shown) };
    }
    case 'choose': {
      const chosen = onShow(catalog, action, shown);
      return { ...state, chosen, rating: chosen.id === state.chosen?.id ? state.rating : undefined };
    }
    case 'rate':
      if (!state.chosen)
        throw new PrefSearchError('invalid-option', 'There is no choice to rate. Choose an item first.');
      return { ...state, rating: checkStatePart('rating', action.rating) };
    default:
      throw new PrefSearchError(
        'invalid-option',
        `There is no action ${quote((action as Action).type)}. ` +
          'Use one of: prefer, preferAll, restore, keep, remove, clear, like, recall, relax, page, pass, choose, rate.',
      );
  }
}

/** An item, as the variant that is on show. */
function onShow(catalog: Catalog, given: ItemRef, shown: Shown | undefined): ItemRef {
  const id = String(given.id);
  if (given.variantIndex !== undefined) return catalog.refOf(catalog.rowOf({ id, variantIndex: given.variantIndex }));
  const refs = [...(shown?.candidates ?? []), ...(shown?.suggestions ?? [])];
  return catalog.refOf(catalog.rowOf(refs.find((ref) => ref.id === id) ?? { id }));
}

/** In a new order, what was passed over gets another chance, and paging starts again. */
function reordered(state: State): State {
  return { ...state, passed: [], page: state.page && 1 };
}

function keepOnly(state: State, preferences: Preference[]): State {
  if (preferences.length === state.preferences.length) return state;
  const isStated = ([name]: [string, number]) => preferences.some(({ attribute }) => attribute === name);
  return reordered({
    ...state,
    preferences,
    weights: Object.fromEntries(Object.entries(state.weights).filter(isStated)),
  });
}

function witness({ evidence }: State, shown: Shown | undefined, critiqued?: string): State['evidence'] {
  if (!shown) return evidence;
  // A whole view is accepted as `shown`; only what names its items is kept.
  const ref = ({ id, variantIndex }: ItemRef): ItemRef => (variantIndex === undefined ? { id } : { id, variantIndex });
  const suggestions = shown.suggestions.map((suggestion) => ({ ...ref(suggestion), score: suggestion.score }));
  const step = { candidates: shown.candidates.map(ref), suggestions, ...(critiqued !== undefined && { critiqued }) };
  return [...evidence, step].slice(-MOST_EVIDENCE);
}

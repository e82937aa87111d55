import type { Catalog, ItemRef } from '../catalog/catalog.js';
import { titleOf } from '../catalog/presentation.js';
import { isContextual } from '../context/context.js';
import { type Case, caseOf, checkCases, keyOfPreference, statedIn } from '../learning/case.js';
import { checkPreferenceShape, type Preference } from '../preferences/preference.js';
import { filtered } from '../ranking/ranking.js';
import { checkShape, isListOf, isText, type Rule } from '../shape.js';
import { sortByFit, type State } from '../state/state.js';
import { weightsFrom } from '../state/weights.js';
import { checkOptions, type Options } from '../view/options.js';

/** What is known before a visit. Lists of cases are oldest first. */
export interface Memory {
  /** Preferences that the visitor has asked to keep. */
  defaults?: readonly Preference[];
  /** The visitor's own earlier visits. */
  history?: readonly Case[];
  /** Other visitors' cases. */
  cases?: readonly Case[];
  /** Names of what the visitor chose before this search, such as their hotel. */
  selections?: readonly string[];
}

/** What memory adds to a search. All of it is wishes, never musts. */
export interface Recollection {
  defaults: Preference[];
  like?: ItemRef;
  weights: Record<string, number>;
}

const RECENT = 5;
const LEAST_GOOD_RATING = 3;
/** The same hotel says more about a visitor than the same time of day. */
const PART_WEIGHTS = { selections: 3, context: 1, defaults: 2, first: 2 };

const list: Rule = [Array.isArray, 'a list'];
const rules: Record<keyof Memory, Rule> = {
  defaults: list,
  history: list,
  cases: list,
  selections: [isListOf(isText), 'a list of texts'],
};

/** The long-term half of a first query, after Ricci and Nguyen. */
export function recall(catalog: Catalog, state: State, memory: Memory, options: Options = {}): Recollection {
  const {
    defaults: kept = [],
    selections = [],
    ...given
  } = checkShape<Memory>(memory, rules, 'The memory', 'invalid-option');
  const [history, cases] = [checkCases(given.history ?? []), checkCases(given.cases ?? [])];
  const habits = sortByFit(catalog, habitsIn(history))[0].filter(
    ({ attribute, op }) => op !== 'matches' && !isContextual(catalog.attribute(attribute)),
  );
  const wishes = [...habits, ...sortByFit(catalog, kept.map(checkPreferenceShape))[0]].map(asWish);
  const defaults = [...new Map(wishes.map((wish) => [keyOfPreference(wish), wish])).values()];

  const present = { ...caseOf(catalog, state, selections), defaults };
  const disliked = new Set(history.filter(isBadlyRated).map(({ choice }) => choice?.id));
  const visible = filtered(catalog, checkOptions(catalog, options).filter);
  const pattern = [...cases, ...history]
    .map((past, place) => ({ past, place, isOwn: place >= cases.length, likeness: likenessOf(present, past) }))
    .filter(
      ({ past, isOwn, likeness }) =>
        past.choice && !isBadlyRated(past) && !disliked.has(past.choice.id) && (isOwn || likeness > 0),
    )
    .sort(
      (a, b) =>
        b.likeness - a.likeness ||
        Number(b.isOwn) - Number(a.isOwn) ||
        starsOf(b.past) - starsOf(a.past) ||
        b.place - a.place,
    )
    .map(({ past }) => ({ row: catalog.findRow(past.choice!), title: past.choice!.title }))
    // An id that now bears another title was given to another item.
    .find(({ row, title }) => row !== undefined && visible.has(row) && (!title || title === titleOf(catalog, row)));

  const critiqued = history.map(({ critiques }) => sortByFit(catalog, critiques)[0]);
  return { defaults, weights: weightsFrom(critiqued), ...(pattern && { like: catalog.refOf(pattern.row!) }) };
}

/** What the visitor said in at least two of their recent visits, and has stood by since. */
function habitsIn(history: readonly Case[]): Preference[] {
  const recent = history.filter(({ preferences }) => preferences.length > 0).slice(-RECENT);
  const holds = (preferences: Preference[], key: string) => preferences.some((one) => keyOfPreference(one) === key);
  // A default that was left standing is confirmed as much as one that was said again.
  const upheld = recent.map((past) => [
    ...statedIn(past),
    ...past.defaults.filter((one) => holds(past.preferences, keyOfPreference(one))),
  ]);
  const said = history.flatMap(statedIn);
  return upheld.flat().filter((preference) => {
    const key = keyOfPreference(preference);
    const lastOffered = recent.findLast(
      ({ defaults, preferences }) => holds(defaults, key) || holds(preferences, key),
    )!;
    return (
      holds(said, key) && holds(lastOffered.preferences, key) && upheld.filter((one) => holds(one, key)).length >= 2
    );
  });
}

function asWish({ attribute, op, value, importance }: Preference): Preference {
  return { attribute, op, ...(value !== undefined && { value }), ...(importance && { importance }) };
}

const starsOf = ({ rating }: Case): number => (typeof rating === 'number' ? rating : LEAST_GOOD_RATING);
const isBadlyRated = (past: Case): boolean => starsOf(past) < LEAST_GOOD_RATING;

/** What two visits had in common before either saw an item: the share of each part that both hold, weighted. */
function likenessOf(a: Case, b: Case): number {
  return (Object.keys(PART_WEIGHTS) as (keyof typeof PART_WEIGHTS)[]).reduce((sum, part) => {
    const [ours, theirs] = [a, b].map(
      (one) => new Set(one[part].map((entry) => (isText(entry) ? entry : keyOfPreference(entry)))),
    ) as [Set<string>, Set<string>];
    const shared = [...ours].filter((key) => theirs.has(key)).length;
    return sum + (shared && (PART_WEIGHTS[part] * shared) / (ours.size + theirs.size - shared));
  }, 0);
}

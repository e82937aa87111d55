import {
  type Attribute,
  type LabelAttribute,
  type NumberAttribute,
  valueOf,
  writeAmount,
} from '../catalog/attribute.js';
import type { Catalog, ItemRef } from '../catalog/catalog.js';
import { fold } from '../catalog/fold.js';
import { firstAtLeast, roundTo, roundUnit } from '../catalog/scale.js';
import type { Value } from '../catalog/schema.js';
import { inContext } from '../context/context.js';
import { minuteAsked } from '../context/opening.js';
import { DAY, writeWeekTime } from '../context/week.js';
import { keyOf } from '../preferences/cost.js';
import { namesValues, type Op, type Preference, type Strength, valuesOf } from '../preferences/preference.js';
import { inPlay } from '../ranking/ranking.js';
import type { Selection } from '../ranking/selection.js';
import { testsOf } from '../ranking/terms.js';
import { withScratch } from '../scratch.js';
import type { State } from '../state/state.js';
import { update } from '../state/update.js';
import { type Histogram, histogramOf } from './histogram.js';
import { type CheckedOptions, checkOptions, type Options } from './options.js';
import { heeded } from './round.js';

const MOST_OTHERS = 40;
const NEARBY_ROWS = 60;

type Bound = Pick<Preference, 'op' | 'value'>;

/** What is being critiqued: a value of an item, or a standing preference. */
export interface CritiqueRequest {
  attribute: string;
  item?: ItemRef;
  /** The label of a set that was picked. */
  label?: Value;
  /** The standing preference that a choice would replace. */
  editing?: Preference;
  strength?: Strength;
  /** A bound that the visitor is typing. */
  typed?: Bound;
  /** Narrows `others` to the values that contain this text. */
  query?: string;
}

export interface Choice {
  preference: Preference;
  /** The view's `fullMatches` if this choice is taken. */
  count: number;
}

/** The ways to react to one value. */
export interface Critiques {
  /** The value that is reacted to. */
  value: Value | null;
  /** Lower, about this and higher, or this and not this. */
  choices: Choice[];
  /** The other values of a category or a set. At most 40, those with the most matches first. */
  others: Choice[];
  /** How many such values there are before `query` narrows them. */
  otherCount: number;
  /** For numbers and hours: the bound or the time being typed, or one to start from. */
  typed?: Choice;
  /** "Doesn't matter". */
  indifferent: Choice;
  histogram?: Histogram;
}

export function critiques(catalog: Catalog, state: State, request: CritiqueRequest, options: Options = {}): Critiques {
  const checked = checkOptions(catalog, options);
  return withScratch(() => critiquesOf(inContext(catalog, checked.context), state, request, checked));
}

function critiquesOf(catalog: Catalog, state: State, request: CritiqueRequest, checked: CheckedOptions): Critiques {
  const attribute = catalog.attribute(request.attribute);
  const { item, editing, strength = 'wish', typed } = request;
  const [visible] = inPlay(
    catalog,
    checked.mode === 'navigate' ? { ...state, preferences: [] } : state,
    checked.filter,
  );

  const origin = item ? { from: item.id, fromVariant: item.variantIndex } : editing;
  const draft = (op: Op, value?: Value | Value[]): Preference => {
    const degree = op === 'any' ? {} : { strength, importance: editing?.importance };
    const { from, fromVariant } = origin ?? {};
    return { attribute: attribute.name, op, value, ...degree, from, fromVariant };
  };
  // Most choices leave the other attributes' preferences alike, so the rows that meet those are found once.
  const meetingOthers = new Map<number, Selection>();
  const rowsFor = (preferences: readonly Preference[]): Selection => {
    const others = preferences.filter((one) => one.attribute !== attribute.name);
    if (!meetingOthers.has(others.length)) meetingOthers.set(others.length, visible.where(testsOf(catalog, others)));
    return meetingOthers.get(others.length)!;
  };
  const choiceOf = (preference: Preference): Choice => {
    const { preferences } = heeded(update(catalog, state, { type: 'prefer', preference, replacing: editing }), checked);
    const own = preferences.filter((one) => one.attribute === attribute.name);
    const rest = rowsFor(preferences);
    return { preference: preferences.at(-1)!, count: withScratch(() => rest.where(testsOf(catalog, own)).count()) };
  };

  if (attribute.kind !== 'number' && attribute.clock) {
    const later = typed?.value ?? writeWeekTime(minuteAsked(attribute, editing?.value) ?? DAY / 2);
    const [now, then] = ['now', later].map((moment) => choiceOf(draft('openAt', moment))) as [Choice, Choice];
    const value = item ? (valueOf(attribute, catalog.rowOf(item)) as Value | null) : null;
    return { value, choices: [now], typed: then, others: [], otherCount: 0, indifferent: choiceOf(draft('any')) };
  }
  const value = valueAtIssue(catalog, attribute, request);
  const reactions = value === null ? [] : opsOn(attribute, value).map(([op, said]) => choiceOf(draft(op, said)));
  const ends = attribute.kind === 'number' && value === null ? [draft('lowest'), draft('highest')].map(choiceOf) : [];
  const choices = [...reactions, ...ends];
  const rows = [...meetingOthers.values()][0] ?? rowsFor(state.preferences);
  const common = { value, choices, indifferent: choiceOf(draft('any')) };

  if (attribute.kind === 'number') {
    const bound = typed ?? firstBound(attribute, value, editing);
    const choice = choiceOf(draft(bound.op, bound.value));
    const histogram = histogramOf(attribute, choice.preference, visible, rows);
    return { ...common, others: [], otherCount: 0, typed: choice, histogram };
  }
  const named = choices.map(({ preference }) => keyOf(attribute, preference.value as Value));
  const labels = labelsByCount(attribute, visible, rows).filter((label) => !named.includes(fold(label)));
  const others = labels
    .filter((label) => fold(label).includes(fold(request.query ?? '')))
    .slice(0, MOST_OTHERS)
    .map((label) => choiceOf(draft(attribute.kind === 'set' ? 'has' : 'is', label)));
  return { ...common, others, otherCount: labels.length };
}

function valueAtIssue(catalog: Catalog, attribute: Attribute, { item, label, editing }: CritiqueRequest): Value | null {
  if (label !== undefined) return label;
  const value = item ? valueOf(attribute, catalog.rowOf(item)) : editing && valuesOf(editing)[0];
  return Array.isArray(value) ? null : (value ?? null);
}

function firstBound(attribute: NumberAttribute, value: Value | null, editing?: Preference): Bound {
  if (editing && value !== null && !namesValues(editing.op)) return editing;
  if (attribute.points && value === null) return { op: 'atMost', value: nearby(attribute) };
  const { edges } = attribute.scale;
  const op = attribute.schema.better === 'higher' ? 'atLeast' : 'atMost';
  return { op, value: value ?? writeAmount(attribute, edges[edges.length >> 1] ?? 0) };
}

/** A round distance that holds the nearest few dozen rows, or half of a small catalog. */
function nearby({ amounts, counts, type }: NumberAttribute): number {
  let within = 0;
  const upTo = counts.subarray(1).map((count) => (within += count));
  const reach = amounts[1 + firstAtLeast(upTo, Math.min(NEARBY_ROWS, within / 2))] || 1;
  return roundTo(reach, roundUnit(reach / 2, type), Math.ceil);
}

function opsOn({ kind, schema }: Attribute, value: Value): [Op, Value][] {
  if (schema.type === 'boolean') return [true, false].map((answer) => ['is', answer]);
  const ops: Record<typeof kind, Op[]> = {
    number: ['below', 'around', 'above'],
    category: ['is', 'isNot'],
    set: ['has', 'lacks'],
  };
  return ops[kind].map((op) => [op, value]);
}

/** The labels that the host's filter leaves, those that most of the `matching` rows hold first. */
function labelsByCount(attribute: LabelAttribute, visible: Selection, matching: Selection): Value[] {
  const { labels } = attribute;
  const [everywhere, matches] = [visible.countByLabel(attribute), matching.countByLabel(attribute)];
  return [...labels.keys()]
    .filter((label) => everywhere[label]! > 0)
    .sort((a, b) => matches[b]! - matches[a]! || everywhere[b]! - everywhere[a]!)
    .map((label) => labels[label]!);
}

import { type Attribute, type LabelAttribute, UNKNOWN } from '../catalog/attribute.js';
import type { Preference } from '../preferences/preference.js';
import { readMoment } from './clock.js';
import { isOpen, nextChange, readWeek, type Week, writeWeekTime } from './week.js';

/** How a place stands at the time asked for, or else now. */
export interface Opening {
  open: boolean;
  at: string;
  /** When that next changes, as "Fr 22:00". */
  until?: string;
}

const weeks = new WeakMap<LabelAttribute['labels'], Week[]>();

/** By label. */
function weeksOf({ labels }: LabelAttribute): Week[] {
  if (!weeks.has(labels))
    weeks.set(
      labels,
      labels.map((label) => readWeek(label)!),
    );
  return weeks.get(labels)!;
}

/** The minute of the week that an `openAt` asks for. Nothing for a bad value, or for "now" where no time is known. */
export function minuteAsked({ clock }: LabelAttribute, value: Preference['value'] = 'now'): number | undefined {
  return value === 'now' ? clock?.now : typeof value === 'string' ? readMoment(value, clock?.timeZone) : undefined;
}

export function openLabels(attribute: LabelAttribute, value: Preference['value']): string[] {
  const minute = minuteAsked(attribute, value);
  const all = weeksOf(attribute);
  return [...attribute.labelIndex]
    .filter(([, label]) => minute === undefined || isOpen(all[label]!, minute))
    .map(([key]) => key);
}

export function openingOf(attribute: Attribute, row: number, preferences: readonly Preference[]): Opening | undefined {
  const code = attribute.codes[row]!;
  if (attribute.kind === 'number' || !attribute.clock || code === UNKNOWN) return undefined;
  const minute = minuteAsked(attribute, preferences.findLast((one) => one.attribute === attribute.name)?.value);
  if (minute === undefined) return undefined;
  const week = weeksOf(attribute)[attribute.holds.at(code)[0]!]!;
  const change = nextChange(week, minute);
  return {
    open: isOpen(week, minute),
    at: writeWeekTime(minute),
    ...(change !== undefined && { until: writeWeekTime(change) }),
  };
}

import type { Attribute } from '../catalog/attribute.js';
import { contains, costOf, keyOf, type PreferenceCost } from './cost.js';
import { isMust, type Op, type Preference, valuesOf } from './preference.js';

/** Two preferences in one role answer the same question, so the newer is a correction of the older. */
const ROLES: Partial<Record<Op, string>> = {
  below: 'upper',
  atMost: 'upper',
  above: 'lower',
  atLeast: 'lower',
  around: 'point',
  is: 'point',
  lowest: 'end',
  highest: 'end',
  openAt: 'time',
};

/** Adds a preference, last. Of the older ones on its attribute, what can hold beside it stays. */
export function join(attribute: Attribute, standing: readonly Preference[], newer: Preference): Preference[] {
  let { importance } = newer;
  const kept = standing.flatMap((older) => {
    if (older.attribute !== newer.attribute || older.op === 'matches') return [older];
    const rest = remainder(attribute, older, newer);
    if (!rest) importance ??= older.importance;
    return rest ?? [];
  });
  const inherits = importance !== newer.importance && newer.op !== 'any';
  return [...kept, inherits ? Object.freeze({ ...newer, importance }) : newer];
}

function remainder(attribute: Attribute, older: Preference, newer: Preference): Preference | undefined {
  if (older.op === 'any' || newer.op === 'any' || saysTheSame(attribute, older, newer)) return undefined;
  if (isMust(older) !== isMust(newer)) return older;
  if (ROLES[older.op] && ROLES[older.op] === ROLES[newer.op]) return undefined;

  const [oldCost, newCost] = [costOf(attribute, older), costOf(attribute, newer)];
  if (oldCost.shape !== 'named' || newCost.shape !== 'named') return canBothHold(oldCost, newCost) ? older : undefined;
  const value = valuesOf(older).filter((one) => !newCost.keys.includes(keyOf(attribute, one)));
  if (value.length === 0) return undefined;
  return value.length === valuesOf(older).length ? older : Object.freeze({ ...older, value });
}

/** Whether two preferences on an attribute differ in nothing but strength, importance and origin. */
export function saysTheSame(attribute: Attribute, a: Preference, b: Preference): boolean {
  const keys = (preference: Preference) =>
    JSON.stringify(
      valuesOf(preference)
        .map((value) => keyOf(attribute, value))
        .sort(),
    );
  return a.attribute === b.attribute && a.op === b.op && keys(a) === keys(b);
}

function canBothHold(a: PreferenceCost, b: PreferenceCost): boolean {
  if (a.shape === 'slope' || b.shape === 'slope') return true;
  if (a.shape === 'named') {
    return b.shape === 'named' || !a.wanted || a.keys.some((amount) => contains(b, amount as number));
  }
  if (b.shape === 'named') return canBothHold(b, a);
  const [low, high] = [Math.max(a.low, b.low), Math.min(a.high, b.high)];
  return low < high || (contains(a, low) && contains(b, low));
}

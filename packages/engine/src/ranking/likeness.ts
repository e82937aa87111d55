import { type Attribute, UNKNOWN } from '../catalog/attribute.js';
import { type Cost, uniform } from '../preferences/cost.js';
import { type Summand, summand, summandAt } from './summands.js';

/** How much a value differs from a row's, from 0 to 1. `shift` moves the row's along its scale. */
export function unlikeness(attribute: Attribute, row: number, shift = 0): Summand {
  const code = attribute.codes[row]!;
  const cost: Cost =
    code === UNKNOWN
      ? { shape: 'named', keys: [], named: new Set(), wanted: true, needed: 1 }
      : attribute.kind === 'number'
        ? {
            shape: 'near',
            target: attribute.amounts[code]! + shift,
            spread: attribute.scale.spread,
            low: 0,
            high: 0,
            open: true,
          }
        : { shape: 'overlap', named: new Set(attribute.holds.at(code)) };
  return summand({ attribute, cost: uniform(cost), unknown: 1, weight: 1 });
}

/** How different other rows are from one, summed over the attributes. */
export function distanceFrom(attributes: readonly Attribute[], row: number): (other: number) => number {
  const summands = attributes.map((attribute) => unlikeness(attribute, row));
  return (other) => summands.reduce((sum, one) => sum + summandAt(one, one.attribute.codes[other]!), 0);
}

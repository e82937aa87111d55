import { type Attribute, type NumberAttribute, UNKNOWN } from '../catalog/attribute.js';
import type { Catalog } from '../catalog/catalog.js';
import { type Cost, costOf, tabulate } from '../preferences/cost.js';
import type { Preference } from '../preferences/preference.js';
import { unlikeness } from './likeness.js';
import { STEPS } from './rankings.js';
import type { Summand } from './summands.js';

// The three tie rules are whole numbers packed into the 53 bits of one double, so that one comparison applies them
// all: 24 bits of difference from the critiqued item, 20 of shortfall on `better`, 9 of unknown values.
// 500 attributes fill none of them.
const DIFFERENCE_GRAIN = 2 ** 15;
const DIFFERENCE_PLACE = 2 ** 29;
const SHORTFALL_GRAIN = 2 ** 20 - 2 ** 10;
const SHORTFALL_PLACE = 2 ** 9;

/** Among rows of equal cost, the lower sum of these comes first. */
export function tieSummands(catalog: Catalog, preferences: readonly Preference[]): Summand[] {
  const attributes = attributesThatMatter(catalog, preferences);
  const grain = SHORTFALL_GRAIN / attributes.filter(hasBetter).length;
  const anchor = anchorOf(catalog, preferences);
  return attributes.flatMap((attribute) => {
    const summands: Summand[] = [];
    if (attribute.counts[UNKNOWN]! > 0) summands.push({ attribute, unknown: 1, weight: 1 });
    if (hasBetter(attribute)) {
      const unknown = shortfallsOf(attribute)[UNKNOWN]!;
      summands.push({ attribute, cost: shortfallOf(attribute), unknown, grain, weight: SHORTFALL_PLACE });
    }
    if (anchor && attribute.codes[anchor.row] !== UNKNOWN) {
      const unlike = unlikeness(attribute, anchor.row, shiftOf(attribute, anchor));
      summands.push({ ...unlike, grain: DIFFERENCE_GRAIN, weight: DIFFERENCE_PLACE });
    }
    return summands;
  });
}

export function attributesThatMatter({ attributes }: Catalog, preferences: readonly Preference[]): Attribute[] {
  return attributes.filter(({ name }) => !preferences.some(({ attribute, op }) => attribute === name && op === 'any'));
}

export function hasBetter(attribute: Attribute): attribute is NumberAttribute {
  return attribute.kind === 'number' && attribute.schema.better !== undefined;
}

interface Anchor {
  row: number;
  critique: Preference;
}

function anchorOf(catalog: Catalog, preferences: readonly Preference[]): Anchor | undefined {
  for (const critique of preferences.toReversed()) {
    if (critique.from === undefined) continue;
    const row = catalog.findRow({ id: critique.from, variantIndex: critique.fromVariant });
    if (row !== undefined) return { row, critique };
  }
  return undefined;
}

/** "Like this, but cheaper" aims one step cheaper, as MobyRek does. Otherwise a dense catalog answers with $1 less. */
function shiftOf(attribute: Attribute, { critique }: Anchor): number {
  const applies = attribute.kind === 'number' && attribute.name === critique.attribute;
  return applies ? (STEPS[critique.op] ?? 0) * attribute.scale.step : 0;
}

function shortfallOf(attribute: NumberAttribute): Cost {
  return costOf(attribute, {
    attribute: attribute.name,
    op: attribute.schema.better === 'lower' ? 'lowest' : 'highest',
  });
}

const shortfalls = new WeakMap<NumberAttribute, Float64Array>();

/** By code: how far a value falls short of the best in the attribute's `better` direction, from 0 to 1. */
export function shortfallsOf(attribute: NumberAttribute): Float64Array {
  if (!shortfalls.has(attribute)) shortfalls.set(attribute, tabulate(attribute, shortfallOf(attribute)).slice());
  return shortfalls.get(attribute)!;
}

import { type Attribute, type NumberAttribute, UNKNOWN } from '../catalog/attribute.js';
import type { Catalog } from '../catalog/catalog.js';
import { costOf, tabulate } from '../preferences/cost.js';
import type { Preference } from '../preferences/preference.js';
import { difference } from './likeness.js';
import { STEPS } from './rankings.js';
import { addByCode, type RowList } from './row-lists.js';

// The three tie rules are whole numbers packed into the 53 bits of one double, so that one comparison applies them
// all: 24 bits of difference from the critiqued item, 20 of shortfall on `better`, 9 of unknown values.
// 500 attributes fill none of them.
const DIFFERENCE_GRAIN = 2 ** 15;
const DIFFERENCE_PLACE = 2 ** 29;
const SHORTFALL_GRAIN = 2 ** 20 - 2 ** 10;
const SHORTFALL_PLACE = 2 ** 9;

/** By row: among rows of equal cost, the lower key comes first. */
export function tieKeys(catalog: Catalog, rows: RowList, preferences: readonly Preference[]): Float64Array {
  const keys = new Float64Array(catalog.rows.count);
  const attributes = attributesThatMatter(catalog, preferences);
  const shortfallGrain = SHORTFALL_GRAIN / attributes.filter(hasBetter).length;
  const anchor = anchorOf(catalog, preferences);

  for (const attribute of attributes) {
    const anchorCode = anchor ? attribute.codes[anchor.row]! : UNKNOWN;
    if (anchorCode === UNKNOWN && !hasBetter(attribute) && attribute.counts[UNKNOWN] === 0) continue;
    const table = new Float64Array(attribute.counts.length);
    table[UNKNOWN] = 1;
    if (hasBetter(attribute)) addShortfall(table, attribute, shortfallGrain);
    if (anchor && anchorCode !== UNKNOWN) addDifference(table, attribute, anchorCode, shiftOf(attribute, anchor));
    addByCode(keys, rows, attribute.codes, table);
  }
  return keys;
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

function addDifference(table: Float64Array, attribute: Attribute, anchorCode: number, shift: number): void {
  for (let code = 0; code < table.length; code++) {
    table[code]! += Math.round(difference(attribute, anchorCode, code, shift) * DIFFERENCE_GRAIN) * DIFFERENCE_PLACE;
  }
}

function addShortfall(table: Float64Array, attribute: NumberAttribute, grain: number): void {
  const costs = shortfallsOf(attribute);
  for (let code = 0; code < table.length; code++) table[code]! += Math.round(costs[code]! * grain) * SHORTFALL_PLACE;
}

const shortfalls = new WeakMap<NumberAttribute, Float64Array>();

/** By code: how far a value falls short of the best in the attribute's `better` direction, from 0 to 1. */
export function shortfallsOf(attribute: NumberAttribute): Float64Array {
  if (!shortfalls.has(attribute)) {
    const op = attribute.schema.better === 'lower' ? 'lowest' : 'highest';
    shortfalls.set(attribute, tabulate(attribute, costOf(attribute, { attribute: attribute.name, op })).costs);
  }
  return shortfalls.get(attribute)!;
}

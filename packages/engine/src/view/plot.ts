import { amountOf, type NumberAttribute, UNKNOWN, writeAmount } from '../catalog/attribute.js';
import type { Catalog, ItemRef } from '../catalog/catalog.js';
import type { Value } from '../catalog/schema.js';
import { PrefSearchError } from '../errors.js';
import { compareRows } from '../ranking/best.js';
import type { Ranking } from '../ranking/ranking.js';
import { scratch, withScratch } from '../scratch.js';
import type { State } from '../state/state.js';
import { leaningOf } from '../suggesting/leaning.js';
import { checkOptions, type Options } from './options.js';
import { rankingOf } from './round.js';
import { signOf } from './trade-offs.js';

const [COLUMNS, LINES] = [72, 40];
const MOST_FRONT = 40;

export interface PlotRequest {
  x: string;
  y: string;
  /** Items to mark, such as those on show. */
  marked?: readonly ItemRef[];
}

export interface PlotPoint extends ItemRef {
  /** From 0 to 1. Outliers lie on the edge. */
  x: number;
  y: number;
  values: [x: Value, y: Value];
}

/** The items that pass the musts, on two scales. Its size does not depend on the catalog's. */
export interface Plot {
  /** The values at 0 and at 1. */
  ends: Record<'x' | 'y', [Value, Value]>;
  /** The best item in each cell of a fine grid. */
  cloud: PlotPoint[];
  /** Up to 40 of the items that no other beats on both scales, from left to right. */
  front: PlotPoint[];
  marked: PlotPoint[];
}

export function plot(catalog: Catalog, state: State, request: PlotRequest, options: Options = {}): Plot {
  return withScratch(() => plotOf(rankingOf(catalog, state, checkOptions(catalog, options)), state, request));
}

function plotOf(ranking: Ranking, state: State, request: PlotRequest): Plot {
  const { catalog, available, order } = ranking;
  const [x, y] = [request.x, request.y].map((name) => axisOf(catalog, state, name)) as [Axis, Axis];
  const isKnown = (row: number) => x.codes[row] !== UNKNOWN && y.codes[row] !== UNKNOWN;
  const cells = new Int32Array((COLUMNS + 1) * (LINES + 1)).fill(-1);
  const bestAt = scratch(Int32Array, x.places.length).fill(-1);
  const rows = available.spreadOver(ranking, [
    { ...x, cells: COLUMNS },
    { ...y, cells: LINES },
  ]);
  for (let at = 0; at < rows.length; at++) {
    const row = rows[at]!;
    if (!isKnown(row)) continue;
    const cell =
      Math.round(x.places[x.codes[row]!]! * COLUMNS) * (LINES + 1) + Math.round(y.places[y.codes[row]!]! * LINES);
    if (cells[cell]! < 0 || compareRows(order, row, cells[cell]!) < 0) cells[cell] = row;
    const rival = bestAt[x.codes[row]!]!;
    if (rival < 0 || (y.sign * (y.codes[rival]! - y.codes[row]!) || compareRows(order, row, rival)) < 0)
      bestAt[x.codes[row]!] = row;
  }

  const front: number[] = [];
  for (const row of x.sign > 0 ? bestAt.reverse() : bestAt) {
    if (row >= 0 && (front.length === 0 || y.sign * (y.codes[row]! - y.codes[front.at(-1)!]!) > 0)) front.push(row);
  }
  const kept = Math.min(front.length, MOST_FRONT);
  const spaced = Array.from(
    { length: kept },
    (_, at) => front[Math.round((at * (front.length - 1)) / (kept - 1 || 1))]!,
  );
  const pointOf = (row: number): PlotPoint => ({
    ...catalog.refOf(row),
    x: x.places[x.codes[row]!]!,
    y: y.places[y.codes[row]!]!,
    values: [x.valueAt(row), y.valueAt(row)],
  });
  return {
    ends: { x: x.ends, y: y.ends },
    cloud: [...cells].filter((row) => row >= 0).map(pointOf),
    front: (x.sign > 0 ? spaced.reverse() : spaced).map(pointOf),
    marked: (request.marked ?? [])
      .flatMap((ref) => catalog.findRow(ref) ?? [])
      .filter(isKnown)
      .map(pointOf),
  };
}

type Axis = ReturnType<typeof axisOf>;

function axisOf(catalog: Catalog, { preferences }: State, name: string) {
  const attribute = catalog.attribute(name) as NumberAttribute;
  if (attribute.kind !== 'number')
    throw new PrefSearchError(
      'invalid-option',
      `"${name}" has no scale to plot. Use a number, an ordinal, a time or a date.`,
    );
  const { amounts, codes, scale } = attribute;
  const low = amounts.find((amount) => amount >= scale.low - scale.spread) ?? 0;
  const high = amounts.findLast((amount) => amount <= scale.low + 2 * scale.spread) ?? 0;
  const leaning = leaningOf(catalog, attribute);
  const places = scratch(Float64Array, amounts.length);
  for (let code = 1; code < places.length; code++)
    places[code] = Math.max(0, Math.min(1, (amounts[code]! - low) / (high - low || 1)));
  return {
    attribute,
    low,
    high,
    codes,
    places,
    ends: [writeAmount(attribute, low), writeAmount(attribute, high)] as [Value, Value],
    // "About 100" has no direction, and still nobody takes the dearest for the best.
    sign:
      signOf(
        preferences.filter((one) => one.attribute === name),
        leaning,
      ) ||
      signOf([], leaning) ||
      1,
    valueAt: (row: number) => writeAmount(attribute, amountOf(attribute, row)),
  };
}

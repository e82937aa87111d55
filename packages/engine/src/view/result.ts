import { amountOf, type Attribute, UNKNOWN, valueOf } from '../catalog/attribute.js';
import type { Catalog, ItemRef } from '../catalog/catalog.js';
import { type Presentation, presentationOf } from '../catalog/presentation.js';
import type { Value } from '../catalog/schema.js';
import { type Opening, openingOf } from '../context/opening.js';
import type { Point } from '../context/points.js';
import { keyOf } from '../preferences/cost.js';
import { isMust, type Preference, valuesOf } from '../preferences/preference.js';
import type { Ranking } from '../ranking/ranking.js';
import { costAt, meets, type Term } from '../ranking/terms.js';
import { hasBetter, shortfallsOf } from '../ranking/ties.js';
import { weightOf } from '../state/weights.js';
import { namedLabels } from '../suggesting/hidden.js';
import type { Suggested } from '../suggesting/strategy.js';

export interface Item extends ItemRef, Presentation {
  /** The catalog's own objects. */
  item: object;
  variant?: object;
  /** By attribute, as it was read. `null` where it is not stated. */
  values: Record<string, Value | Value[] | null>;
  available: boolean;
  /** Where the item is, if the catalog has a location. */
  point?: Point;
}

/** An item, as its best row, and how it meets the preferences. */
export interface Result extends Item {
  /** From 0 to 1: one minus the weighted mean of the costs, or with `similarity`, their root mean square. */
  match: number;
  unmet: Preference[];
  /** How each of `unmet` is missed, in the same order. */
  misses: Miss[];
  /** By attribute, for opening hours that are stated. */
  openings?: Record<string, Opening>;
}

export interface Miss {
  /** The value minus the one asked for: in the attribute's unit, minutes, days or an ordinal's places. */
  by?: number;
  /** The labels of a set that are wanted and missing, or unwanted and present. */
  labels?: Value[];
}

/** How a suggestion differs from the best match on one attribute. */
export interface Difference extends Miss {
  attribute: string;
}

export interface Suggestion extends Result {
  /** From 0 to 1. What it measures is the strategy's own matter. */
  score: number;
  /** Preferences that it meets and the visitor has not stated, the likeliest first. */
  reasons: Preference[];
  /** How it differs from the best match on each of `reasons`, in the same order. */
  gains: Difference[];
  /** Where it is worse than the best match, the heaviest first. */
  price: Difference[];
}

/** A row as the catalog has it, apart from any search. */
export function itemAt(catalog: Catalog, row: number): Item {
  const [points] = catalog.attributes.flatMap((attribute) => (attribute.kind === 'number' && attribute.points) || []);
  return {
    ...catalog.refOf(row),
    ...presentationOf(catalog, row),
    ...catalog.recordsOf(row),
    values: Object.fromEntries(catalog.attributes.map((attribute) => [attribute.name, valueOf(attribute, row)])),
    available: !catalog.soldOut?.[row],
    ...(points && !Number.isNaN(points.lats[row]) && { point: { lat: points.lats[row]!, lon: points.lons[row]! } }),
  };
}

export function resultOf({ catalog, state, terms, wishes, relaxed, power }: Ranking, row: number): Result {
  const ordering = new Set(wishes.map(({ preference }) => preference));
  const musts = terms.filter(
    ({ preference }) => isMust(preference) && !relaxed.includes(preference) && !ordering.has(preference),
  );
  const sum = (part: (term: Term) => number) =>
    [...wishes, ...musts].reduce((total, term) => total + weightOf(state, term.preference) * part(term), 0);
  const openings = catalog.attributes
    .map((attribute) => [attribute.name, openingOf(attribute, row, state.preferences)])
    .filter(([, opening]) => opening);
  const unmet = terms.filter((term) => !meets(term, row));
  return {
    ...itemAt(catalog, row),
    match: terms.length === 0 ? 1 : Math.max(0, 1 - (sum((term) => costAt(term, row)) / sum(() => 1)) ** (1 / power)),
    unmet: unmet.map(({ preference }) => preference),
    misses: unmet.map((term) => missOf(term, row)),
    ...(openings.length > 0 && { openings: Object.fromEntries(openings) }),
  };
}

function missOf({ attribute, preference }: Term, row: number): Miss {
  const code = attribute.codes[row]!;
  const hasNoSize = attribute.kind === 'category' || preference.op === 'isNot' || preference.value === undefined;
  if (code === UNKNOWN || hasNoSize) return {};
  if (attribute.kind === 'number') {
    const gaps = valuesOf(preference).map((value) => amountOf(attribute, row) - (keyOf(attribute, value) as number));
    return { by: denoiseGap(gaps.reduce((a, b) => (Math.abs(b) < Math.abs(a) ? b : a))) };
  }
  const isHeld = (value: Value) =>
    namedLabels(attribute, { ...preference, value }).some((label) => attribute.holds.has(code, label));
  return { labels: valuesOf(preference).filter((value) => isHeld(value) === (preference.op === 'lacks')) };
}

/** A difference of two near numbers keeps their noise in far fewer digits. */
function denoiseGap(gap: number): number {
  return Number.isInteger(gap) ? gap : Number(gap.toPrecision(10));
}

export function suggestionOf(ranking: Ranking, { row, score, reasons }: Suggested): Suggestion {
  const best = ranking.candidates[0]!;
  const differenceOn = (attribute: Attribute): Difference => {
    const by = attribute.kind === 'number' ? amountOf(attribute, row) - amountOf(attribute, best) : NaN;
    return { attribute: attribute.name, ...(!Number.isNaN(by) && { by: denoiseGap(by) }) };
  };

  const losses = new Map<Attribute, { weight: number; labels: Value[] }>();
  const lose = (attribute: Attribute, weight: number, labels: Value[] = []) => {
    const before = losses.get(attribute) ?? { weight: 0, labels: [] };
    if (weight > 0) losses.set(attribute, { weight: before.weight + weight, labels: [...before.labels, ...labels] });
  };
  for (const wish of ranking.wishes) {
    const weight = weightOf(ranking.state, wish.preference) * (costAt(wish, row) - costAt(wish, best));
    const missedByBest = missOf(wish, best).labels ?? [];
    lose(
      wish.attribute,
      weight,
      missOf(wish, row).labels?.filter((label) => !missedByBest.includes(label)),
    );
  }
  // A higher price is a price even while it is within the budget, and before a budget is stated.
  for (const attribute of ranking.catalog.attributes.filter(hasBetter)) {
    const own = [...ranking.state.preferences, ...reasons].filter((one) => one.attribute === attribute.name);
    const agreeing = attribute.schema.better === 'lower' ? ['below', 'atMost'] : ['above', 'atLeast'];
    const [shortfalls, { codes }] = [shortfallsOf(attribute), attribute];
    const isTelling = own.length > 0 || (!attribute.schema.minor && codes[row] !== UNKNOWN);
    if (isTelling && own.every(({ op }) => agreeing.includes(op)))
      lose(attribute, shortfalls[codes[row]!]! - shortfalls[codes[best]!]!);
  }

  return {
    ...resultOf(ranking, row),
    score,
    reasons,
    gains: reasons.map(({ attribute }) => differenceOn(ranking.catalog.attribute(attribute))),
    price: [...losses]
      .sort((a, b) => b[1].weight - a[1].weight)
      .map(([attribute, { labels }]) => ({ ...differenceOn(attribute), ...(labels.length > 0 && { labels }) })),
  };
}

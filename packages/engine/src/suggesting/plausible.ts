import { type Attribute, type LabelAttribute, type NumberAttribute, UNKNOWN } from '../catalog/attribute.js';
import type { Catalog } from '../catalog/catalog.js';
import { firstAtLeast } from '../catalog/scale.js';
import { binCount } from './hidden.js';
import { type Direction, leaningOf } from './leaning.js';

/** The chance of a hidden preference on an attribute that every item states. */
const ATTRIBUTE_CHANCE = 0.3;
const MINOR = 0.1;
/** How much belief is left for wanting the opposite of what nearly everyone wants. */
const CONTRARY = 0.02;
/** With and against a direction that the schema does not state: sellers charge for much that few buyers ask for. */
const GUESSED_DIRECTION = [0.5, 0.08];
/** A value that fewer than this share of the rows hold is an oddity that few visitors look for. */
const RARE = 0.02;

const known = new WeakMap<Attribute, Float64Array>();

/** Beliefs from the catalog alone: less in what few items state or hold, and little against the usual direction. */
export function plausibleChances(catalog: Catalog, attribute: Attribute): Float64Array {
  if (!known.has(attribute)) {
    const rows = attribute.counts.reduce((a, b) => a + b);
    const stated = rows - attribute.counts[UNKNOWN]!;
    const shares =
      attribute.kind === 'number'
        ? thresholdShares(attribute, stated, leaningOf(catalog, attribute))
        : labelShares(attribute, stated);
    const chance = (ATTRIBUTE_CHANCE * (attribute.schema.minor ? MINOR : 1) * stated) / rows;
    known.set(
      attribute,
      Float64Array.from(shares, (share) => share * chance),
    );
  }
  return known.get(attribute)!;
}

function thresholdShares(attribute: NumberAttribute, stated: number, leaning?: Direction): number[] {
  const { amounts, counts, scale } = attribute;
  let sum = -counts[UNKNOWN]!;
  const upTo = counts.map((count) => (sum += count));
  const below = (edge: number) => upTo[firstAtLeast(amounts, edge) - 1]!;
  const on = (edge: number) =>
    amounts[firstAtLeast(amounts, edge)] === edge ? counts[firstAtLeast(amounts, edge)]! : 0;
  const bins = binCount(attribute);
  const lower = scale.edges.slice(0, bins).map((edge) => (below(edge) + on(edge)) / stated);
  const higher = scale.edges.slice(1).map((edge) => (stated - below(edge)) / stated);
  const [usual, contrary] = attribute.schema.better ? [1, CONTRARY] : GUESSED_DIRECTION;
  const [toLower, toHigher] = { lower: [usual, contrary], higher: [contrary, usual], none: [0.35, 0.35] }[
    leaning ?? 'none'
  ];
  return [...scaledTo(toLower!, lower.map(commonness)), ...scaledTo(toHigher!, higher.map(commonness))];
}

function labelShares({ kind, labels, labelCounts, schema }: LabelAttribute, stated: number): number[] {
  if (schema.type === 'boolean') return labels.map((label) => (label ? 0.5 : CONTRARY));
  const shares = Array.from(labelCounts, (count) => count / stated);
  // A visitor may want several labels of a set, and only one of a category.
  return kind === 'set'
    ? scaledTo(Math.min(3, labels.length / 2), shares.map(commonness))
    : scaledTo(
        1,
        shares.map((share) => share ** 0.2),
      );
}

function commonness(share: number): number {
  return Math.min(1, share / RARE);
}

function scaledTo(total: number, weights: number[]): number[] {
  const sum = weights.reduce((a, b) => a + b, 0) || 1;
  return weights.map((weight) => Math.min(1, (weight * total) / sum));
}

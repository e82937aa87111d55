import type { Attribute, NumberAttribute } from '../catalog/attribute.js';
import { binCount, namedLabels } from '../suggesting/hidden.js';
import type { AttributeCounts, Prior, Span } from './prior.js';

/** A strategy's own beliefs count as this many visits, so that nothing is impossible and a small prior does no harm. */
const SMOOTHING = 5;
/** Bayes' rule cannot move a certainty. */
const MOST_CHANCE = 0.95;

/** By slot: the share of past visits that stated each hidden preference, smoothed towards `assumed`. */
export function applyPrior(prior: Prior, attribute: Attribute, assumed: Float64Array): Float64Array {
  const counts = Object.hasOwn(prior.attributes, attribute.name) ? prior.attributes[attribute.name]! : averageOf(prior);
  const visits = new Float64Array(assumed.length);
  if (attribute.kind === 'number') {
    spread(attribute, counts.atMost, visits);
    spread(attribute, counts.atLeast, visits.subarray(binCount(attribute)));
  } else {
    for (const [value, count] of counts.values ?? []) {
      if (attribute.type.read(value) === undefined) continue;
      for (const label of namedLabels(attribute, { attribute: attribute.name, op: 'is', value }))
        visits[label]! += count;
    }
  }
  // What was too rare to list, or names a value that is gone, still shows an interest in the attribute.
  const unplaced = Math.max(0, counts.stated - sum(visits)) / (sum(assumed) || 1);
  return assumed.map((chance, slot) =>
    Math.min(MOST_CHANCE, (visits[slot]! + (unplaced + SMOOTHING) * chance) / (prior.visits + SMOOTHING)),
  );
}

/** An attribute that is newer than the prior is taken to be as interesting as the average one. */
function averageOf({ attributes }: Prior): AttributeCounts {
  const all = Object.values(attributes).map(({ stated }) => stated);
  return { stated: sum(all) / (all.length || 1) };
}

/** The bins move with the catalog's items, so each span is shared among the bins that it overlaps today. */
function spread({ type, schema, scale: { edges } }: NumberAttribute, spans: Span[] = [], visits: Float64Array): void {
  for (const [from, to, count] of spans) {
    const [low = NaN, high = NaN] = [type.read(from, schema), type.read(to, schema)];
    for (let bin = 0; bin < edges.length - 1; bin++) {
      const overlap = Math.min(high, edges[bin + 1]!) - Math.max(low, edges[bin]!);
      if (overlap > 0) visits[bin]! += (count * overlap) / (high - low);
    }
  }
}

function sum(numbers: Iterable<number>): number {
  return [...numbers].reduce((a, b) => a + b, 0);
}

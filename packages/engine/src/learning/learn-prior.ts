import { type Attribute, writeAmount } from '../catalog/attribute.js';
import type { Catalog } from '../catalog/catalog.js';
import { type Preference, valuesOf } from '../preferences/preference.js';
import { sortByFit } from '../state/state.js';
import { binCount, slotCount, slotsOf } from '../suggesting/hidden.js';
import { type Case, checkCases, statedIn } from './case.js';
import { type AttributeCounts, type Prior, PRIOR_VERSION, type Span } from './prior.js';

/** What fewer visits than this have in common could point to one visitor, and is left out. */
const LEAST_VISITS = 3;
const MOST_VALUES = 100;

/** Counts what visitors stated. Preferences that no longer fit the catalog are skipped. */
export function learnPrior(catalog: Catalog, cases: readonly Case[]): Prior {
  const visits = checkCases(cases)
    .map((one) => sortByFit(catalog, statedIn(one))[0])
    .filter((stated) => stated.length > 0);
  const attributes = catalog.attributes.map((attribute) => [attribute.name, countsOf(attribute, visits)]);
  return { version: PRIOR_VERSION, visits: visits.length, attributes: Object.fromEntries(attributes) };
}

function countsOf(attribute: Attribute, visits: Preference[][]): AttributeCounts {
  const bySlot = new Array<number>(slotCount(attribute)).fill(0);
  let [stating, stated] = [0, 0];
  for (const visit of visits) {
    const own = visit.filter((preference) => preference.attribute === attribute.name);
    if (own.length === 0) continue;
    stating++;
    stated += attribute.kind === 'set' ? own.flatMap(valuesOf).length : own.length;
    for (const slot of new Set(own.flatMap((preference) => slotsOf(attribute, preference)))) bySlot[slot]!++;
  }
  if (stating < LEAST_VISITS) return { stated: 0 };

  const common = [...bySlot.keys()].filter((slot) => bySlot[slot]! >= LEAST_VISITS);
  if (attribute.kind !== 'number') {
    const commonest = common.sort((a, b) => bySlot[b]! - bySlot[a]!).slice(0, MOST_VALUES);
    return { stated, values: commonest.map((slot) => [attribute.labels[slot]!, bySlot[slot]!]) };
  }
  const bins = binCount(attribute);
  const edge = (place: number) => writeAmount(attribute, attribute.scale.edges[place]!);
  const span = (slot: number): Span => [edge(slot % bins), edge((slot % bins) + 1), bySlot[slot]!];
  return {
    stated,
    atMost: common.filter((slot) => slot < bins).map(span),
    atLeast: common.filter((slot) => slot >= bins).map(span),
  };
}

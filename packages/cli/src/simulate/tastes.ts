import {
  type Catalog,
  costsOf,
  hasScale,
  itemAt,
  type Preference,
  PrefSearchError,
  type ResolvedAttribute,
  type Value,
} from '@pref-search/engine';
import { type Random, skewed } from './random.js';

/** An attribute, and what a visitor could want of it: its labels, or for a scale its values from lowest to highest. */
export interface Topic extends ResolvedAttribute {
  name: string;
  isScale: boolean;
  values: Value[];
}

const QUANTILES = 200;
const [LEAST_HIDDEN, MOST_HIDDEN] = [3, 5];

export function topicsOf(catalog: Catalog): Topic[] {
  const rows = Array.from({ length: catalog.rowCount }, (_, row) => row);
  const values = rows.map((row) => itemAt(catalog, row).values);
  const topics = Object.entries(catalog.schema.attributes)
    .filter(([, { type }]) => type !== 'location' && type !== 'hours')
    .map(([name, schema]): Topic => {
      const known = rows.filter((row) => values[row]![name] !== null);
      const isScale = hasScale(schema);
      if (!isScale)
        return { ...schema, name, isScale, values: [...new Set(known.flatMap((row) => values[row]![name]!))] };
      const { costs } = costsOf(catalog, { attribute: name, op: 'lowest' });
      known.sort((a, b) => costs[a]! - costs[b]!);
      const at = (_: unknown, place: number) =>
        values[known[Math.floor((place / QUANTILES) * known.length)]!]![name] as Value;
      return { ...schema, name, isScale, values: known.length > 0 ? Array.from({ length: QUANTILES }, at) : [] };
    })
    .filter((topic) => new Set(topic.values).size > 1);
  if (topics.length >= 2) return topics;
  throw new PrefSearchError(
    'invalid-catalog',
    'A simulation needs two attributes on which the items differ. Add some to the catalog or its schema.',
  );
}

/** One public, with its own popular attributes and values. Each call gives the preferences of one of its visitors. */
export function drawPublic(topics: readonly Topic[], random: Random): () => Preference[] {
  const drawTaste = skewed(
    topics.map((topic) => ({ topic, draw: tasteFor(topic, random) })),
    random,
  );
  const possible = topics.reduce((sum, { type, values }) => sum + (type === 'set' ? values.length : 1), 0);
  return () => {
    const count = Math.min(possible, 1 + LEAST_HIDDEN + Math.floor(random() * (MOST_HIDDEN - LEAST_HIDDEN + 1)));
    const held = new Map<string, Preference>();
    while (held.size < count) {
      const { topic, draw } = drawTaste();
      const preference = draw();
      const key = JSON.stringify([topic.name, topic.type === 'set' && preference.value]);
      if (!held.has(key)) held.set(key, preference);
    }
    const [first, ...hidden] = [...held.values()] as [Preference, ...Preference[]];
    // Half of those who open with a scale ask for its end, as in "the cheapest".
    const end = first.op === 'atMost' ? 'lowest' : first.op === 'atLeast' ? 'highest' : undefined;
    return [end && random() < 0.5 ? { attribute: first.attribute, op: end } : first, ...hidden];
  };
}

function tasteFor({ name: attribute, type, isScale, values, better }: Topic, random: Random): () => Preference {
  if (type === 'boolean') return () => ({ attribute, op: 'is', value: random() < 0.9 });
  if (!isScale) {
    const drawLabel = skewed(values, random);
    return () => ({ attribute, op: type === 'set' ? 'has' : 'is', value: drawLabel() });
  }
  const mostWantLower = better ? better === 'lower' : random() < 0.5;
  const usualShare = 0.1 + 0.3 * random();
  return () => {
    const wantsLower = random() < (better ? 0.95 : 0.8) === mostWantLower;
    // The share of the items that meet the bound.
    const share = usualShare * (0.5 + random());
    const value = values[Math.floor((wantsLower ? share : 1 - share) * values.length)]!;
    return { attribute, op: wantsLower ? 'atMost' : 'atLeast', value };
  };
}

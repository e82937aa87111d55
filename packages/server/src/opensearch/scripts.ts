import {
  type Catalog,
  EARTH_RADIUS_M,
  JUMP,
  LINEAR_SHARE,
  type NumberAttribute,
  type Summand,
} from '@pref-search/engine/store';
import type { Json } from './cluster.js';
import { fieldOf, longitudeOf } from './layout.js';

const SHAPES = ['none', 'bound', 'near', 'slope', 'gap', 'amounts', 'labels', 'overlap'];
const is = (shape: string) => `shape == ${SHAPES.indexOf(shape)}`;
/** JSON has no infinity, and no amount comes near this. */
const FAR = 1e300;

/*
 * The engine's summands, worked out in Painless. The text never changes, so it is compiled once, and all that a
 * visitor says arrives in `params`. Each operation is in the engine's order, which makes the sums equal to the last bit.
 * A summand is a list, which is quicker to read than a map: field, origin, shape, unknown, squared, grain, weight, rest.
 */
const FUNCTIONS = `
double at(List list, int place) { return ((Number) list.get(place)).doubleValue(); }
double ramp(double d) { return d <= 1 ? ${LINEAR_SHARE} * d : 1 - (1 - ${LINEAR_SHARE}) / (1 + 4 * (d - 1)); }
double tail(double d) { return (1 - ${LINEAR_SHARE}) / 2 / (1 + 8 * d); }
double slope(double p) { return p < 0 ? tail(-p) : p > 1 ? 1 - tail(p - 1) : tail(0) + ${LINEAR_SHARE} * p; }
double amountOf(Map doc, List source) {
  ScriptDocValues.Doubles values = (ScriptDocValues.Doubles) doc.get(source.get(0));
  if (values.size() == 0) return Double.NaN;
  double amount = values.getValue();
  List origin = (List) source.get(1);
  if (origin == null) return amount;
  double radians = Math.PI / 180;
  double north = Math.sin((amount - at(origin, 1)) * radians / 2);
  double east = Math.sin((((ScriptDocValues.Doubles) doc.get(origin.get(0))).getValue() - at(origin, 2)) * radians / 2);
  double chord = Math.sqrt(north * north + Math.cos(at(origin, 1) * radians) * Math.cos(amount * radians) * east * east);
  return Math.round(2 * ${EARTH_RADIUS_M} * Math.asin(Math.min(1, chord)) / at(origin, 3) * at(origin, 4)) / at(origin, 4);
}
double holding(List s, int held) { return (at(s, 7) > 0 ? at(s, 8) - held : held) / at(s, 8); }
double costOf(Map doc, List s) {
  int shape = ((Number) s.get(2)).intValue();
  if (${is('none')}) return ((List) doc.get(s.get(0))).size() == 0 ? Double.NaN : 0;
  if (${is('labels')} || ${is('overlap')}) {
    ScriptDocValues.Longs labels = (ScriptDocValues.Longs) doc.get(s.get(0));
    int count = labels.size();
    if (count == 0) return Double.NaN;
    String named = (String) s.get(9);
    int held = 0;
    for (int i = 0; i < count; i++) {
      int label = (int) ((Number) labels.get(i)).longValue();
      if (label < 0) count = 0;
      else if (label < named.length() && named.charAt(label) == (char) '1') held++;
    }
    if (${is('labels')}) return holding(s, held);
    return count + at(s, 8) == 0 ? 0 : 1 - held / (count + at(s, 8) - held);
  }
  double amount = amountOf(doc, s);
  if (Double.isNaN(amount)) return amount;
  if (${is('amounts')}) {
    int held = 0;
    for (int i = 9; i < s.size(); i++) if (at(s, i) == amount) held = 1;
    return holding(s, held);
  }
  if (${is('bound')}) {
    double beyond = Math.max(at(s, 7) - amount, amount - at(s, 9));
    return beyond < 0 || (beyond == 0 && at(s, 10) == 0) ? 0 : ${JUMP} + (1 - ${JUMP}) * ramp(beyond / at(s, 8));
  }
  double place = (amount - at(s, 7)) / at(s, 8);
  return ${is('slope')} ? slope(place) - at(s, 9) : ${is('near')} ? ramp(Math.abs(place)) : Math.abs(place);
}
double sum(Map doc, def given) {
  List summands = (List) given;
  double sum = 0;
  for (int i = 0; i < summands.size(); i++) {
    List s = (List) summands.get(i);
    double cost = costOf(doc, s);
    if (cost == 0) continue;
    cost = Double.isNaN(cost) ? at(s, 3) : at(s, 4) > 0 ? cost * cost : cost;
    sum += at(s, 6) * (at(s, 5) > 0 ? Math.floor(cost * at(s, 5) + 0.5) : cost);
  }
  return sum;
}
int cellOf(Map doc, List side) {
  return (int) Math.round(Math.max(0, Math.min(1, (amountOf(doc, side) - at(side, 2)) / at(side, 3))) * at(side, 4));
}
`;

const BODIES = {
  sum: 'return sum(doc, params.summands);',
  /** Higher is better, as scores are. */
  score: 'return 1 / (1e-6 + Math.max(0, sum(doc, params.summands)));',
  sumIs: 'return sum(doc, params.summands) == params.sum;',
  isAhead: `double first = sum(doc, params.summands) - params.first;
    if (first != 0) return first < 0;
    double tie = sum(doc, params.ties) - params.tie;
    return tie != 0 ? tie < 0 : doc['row'].value < params.row;`,
  amount: 'double amount = amountOf(doc, params.source); return Double.isNaN(amount) ? null : amount;',
  failures: `String failed = '';
    for (int i = 0; i < params.musts.size(); i++) if (sum(doc, params.musts[i]) > 0) failed += i + ' ';
    return failed;`,
  cell: 'return 1000 * cellOf(doc, params.x) + cellOf(doc, params.y);',
};

export function script(name: keyof typeof BODIES, params: Json): Json {
  return { source: FUNCTIONS + BODIES[name], params };
}

/** Where an attribute's amount is: its field, and for a distance, what that is measured from. */
export function sourceOf(catalog: Catalog, attribute: Summand['attribute']): unknown[] {
  const field = fieldOf(catalog, attribute);
  const { points, origin } = attribute as NumberAttribute;
  if (!points) return [field, null];
  return origin
    ? [field, [longitudeOf(field), origin.lat, origin.lon, origin.metres, origin.grain]]
    : ['nowhere', null];
}

export function paramsOf(catalog: Catalog, summands: readonly Summand[]): unknown[][] {
  return summands.map((summand) => {
    const { attribute, unknown, squared = false, grain = 0, weight } = summand;
    const [shape, ...rest] = shapeOf(summand);
    return [...sourceOf(catalog, attribute), SHAPES.indexOf(shape), unknown, Number(squared), grain, weight, ...rest];
  });
}

function shapeOf({ attribute, cost }: Summand): [shape: string, ...rest: unknown[]] {
  const flagsOf = (labels: Set<number>) =>
    Array.from({ length: [...labels].reduce((a, b) => Math.max(a, b), -1) + 1 }, (_, label) =>
      Number(labels.has(label)),
    ).join('');
  switch (cost?.shape) {
    case undefined:
      return ['none'];
    case 'bound':
      return ['bound', Math.max(-FAR, cost.low), cost.spread, Math.min(FAR, cost.high), Number(cost.open)];
    case 'near':
    case 'gap':
      return [cost.shape, cost.target, cost.spread];
    case 'slope':
      return ['slope', cost.start, cost.spread, cost.least];
    case 'overlap':
      return ['overlap', 0, cost.named.size, flagsOf(cost.named)];
    case 'named':
      return attribute.kind === 'number'
        ? ['amounts', Number(cost.wanted), cost.needed, ...cost.named]
        : ['labels', Number(cost.wanted), cost.needed, flagsOf(cost.named)];
  }
}

import type { NumberType } from './types/type.js';

/** How a number column is spread. Outliers move only `min` and `max`. */
export interface Scale {
  min: number;
  max: number;
  /** The usual values lie from `low` to `low + spread`. */
  low: number;
  spread: number;
  step: number;
  /** Whether the column has so few different values that each is an edge. */
  discrete: boolean;
  /** The edges of the bins that beliefs live in: `min`, round quantiles, `max`. */
  edges: number[];
}

const FEW_VALUES = 12;
const EDGE_SHARES = [0.05, 0.12, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.88, 0.95];

type Quantile = (share: number) => number;

export function measure(amounts: Float64Array, counts: Uint32Array, type: NumberType, step?: number): Scale {
  const known = amounts.subarray(1);
  const [min = 0, max = 0] = [known[0], known.at(-1)];
  const byRow = quantiles(known, counts.subarray(1));
  const byValue: Quantile = (share) => known[Math.round(share * (known.length - 1))]!;
  // Where nearly all rows share one value, the different values still have a spread.
  const [low, high] = usualRange(known, byRow) ?? usualRange(known, byValue) ?? [min, min + 1];
  const spread = Math.max(high - low, Math.abs(high) * 1e-13, 1e-100);

  const discrete = known.length <= FEW_VALUES;
  const finest = known.every(Number.isInteger) ? 1 : 0;
  const inner = EDGE_SHARES.map((share) => {
    const gap = byRow(Math.min(1, share + 0.05)) - byRow(share - 0.05) || spread / 20;
    return roundTo(byRow(share), Math.max(finest, roundUnit(gap / 2, type)));
  }).filter((edge) => edge > min && edge < max);
  const edges = discrete ? [...known] : [...new Set([min, ...inner, max])].sort((a, b) => a - b);

  return { min, max, low, spread, step: step ?? roundUnit(spread / 20, type), discrete, edges };
}

function quantiles(known: Float64Array, counts: Uint32Array): Quantile {
  let sum = 0;
  const upTo = counts.map((count) => (sum += count));
  return (share) => known[firstAtLeast(upTo, Math.round(share * (sum - 1)) + 1)]!;
}

/** The middle nine tenths, less what lies far outside the quartiles: in a short list one outlier is a twentieth. */
function usualRange(known: Float64Array, quantile: Quantile): [number, number] | undefined {
  const reach = 3 * (quantile(0.75) - quantile(0.25)) || Infinity;
  const floor = Math.max(quantile(0.05), quantile(0.25) - reach);
  const ceiling = Math.min(quantile(0.95), quantile(0.75) + reach);
  const low = known.find((amount) => amount >= floor)!;
  const high = known.findLast((amount) => amount <= ceiling)!;
  return high > low ? [low, high] : undefined;
}

/** The first place in an ascending list that holds at least `wanted`. A leading `NaN` counts as less. */
export function firstAtLeast(ascending: ArrayLike<number>, wanted: number, low = 0, high = ascending.length): number {
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (ascending[middle]! >= wanted) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** The round difference nearest to `size`. */
export function roundUnit(size: number, { roundUnits }: NumberType): number {
  const power = 10 ** Math.floor(Math.log10(size));
  const units = roundUnits ?? [1, 2, 5, 10].map((digit) => denoise(digit * power));
  const offBy = (unit: number) => Math.abs(Math.log(unit / size));
  return units.reduce((best, unit) => (offBy(unit) < offBy(best) ? unit : best));
}

export function roundTo(amount: number, unit: number, round = Math.round): number {
  return denoise(round(denoise(amount / unit)) * unit);
}

/** Takes off what binary arithmetic adds to decimals: 0.1 + 0.2 gives 0.3. */
export function denoise(amount: number): number {
  return Number(amount.toPrecision(14)) + 0;
}

import type { Codes } from '../catalog/attribute.js';
import { rowsUpTo } from '../ranking/best.js';
import type { Ranking } from '../ranking/ranking.js';
import { type RowList, sampleOf } from '../ranking/row-lists.js';
import { costAt, dominates, type Term } from '../ranking/terms.js';
import { scratch } from '../scratch.js';

const CUTS = 32;
/** The shares of the rows, cheapest first, at which the tiers end. */
const TIERS = [0.03, 0.1, 0.25, 0.5, 0.75];
/** Fewer rows than this are one tier. */
const FEW = 2000;

/** For one wish, by code: the first of its cuts that is at least the cost. */
interface Scale {
  codes: Codes;
  cutOf: Uint8Array;
  cutCount: number;
}

interface Tier {
  rows: RowList;
  /** For each wish: cut after cut, a bit for each row that costs no more. */
  sieves: Int32Array[];
}

/**
 * Lists a row's dominators. Bit sets narrow the search to a few rows, 32 at a time. They are made a tier of total cost at
 * a time, when first needed: a dominator is never in a later tier, and most rows are given up after the first.
 */
export class Dominators {
  /** How many rows, or words of 32, have been looked at. */
  comparisons = 0;
  readonly #rows: RowList;
  readonly #wishes: readonly Term[];
  readonly #totals: Float64Array;
  readonly #scales: Scale[];
  /** Tier i holds the totals above bar i, up to bar i + 1. */
  readonly #bars: number[];
  readonly #tiers: Tier[] = [];
  readonly #starts: Uint32Array;

  constructor({ wishes, available: { rows }, costs: totals }: Ranking) {
    [this.#rows, this.#wishes, this.#totals] = [rows, wishes, totals];
    const sample = Float64Array.from(sampleOf(rows, 256), (row) => totals[row]!).sort();
    const inner = rows.length < FEW ? [] : TIERS.map((share) => sample[Math.floor(share * sample.length)]!);
    this.#bars = [-Infinity, ...new Set(inner), Infinity];
    this.#scales = wishes.map((wish) => scaleOf(wish, cutsOf(wish, rows, CUTS)));
    this.#starts = new Uint32Array(wishes.length);
  }

  /** Calls `take` with each dominator until it returns `false`. Returns whether it went through them all. */
  every(row: number, take: (dominator: number) => boolean): boolean {
    for (let tier = 0; this.#bars[tier]! < this.#totals[row]!; tier++)
      if (!this.#everyIn((this.#tiers[tier] ??= this.#tierAt(tier)), row, take)) return false;
    return true;
  }

  #everyIn({ rows, sieves }: Tier, row: number, take: (dominator: number) => boolean): boolean {
    const [scales, starts, words] = [this.#scales, this.#starts, (rows.length + 31) >>> 5];
    for (let wish = 0; wish < scales.length; wish++)
      starts[wish] = words * scales[wish]!.cutOf[scales[wish]!.codes[row]!]!;
    for (let word = 0; word < words; word++) {
      let bits = -1;
      this.comparisons++;
      for (let wish = 0; wish < sieves.length && bits !== 0; wish++) bits &= sieves[wish]![starts[wish]! + word]!;
      for (; bits !== 0; bits &= bits - 1) {
        const other = rows[32 * word + 31 - Math.clz32(bits & -bits)]!;
        this.comparisons++;
        if (dominates(this.#wishes, other, row) && !take(other)) return false;
      }
    }
    return true;
  }

  #tierAt(tier: number): Tier {
    const [totals, above] = [this.#totals, this.#bars[tier]!];
    const upTo = rowsUpTo(totals, this.#rows, this.#bars[tier + 1]!);
    let count = 0;
    for (let at = 0; at < upTo.length; at++) count += Number(totals[(upTo[count] = upTo[at]!)]! > above);
    const rows = upTo.subarray(0, count);
    return { rows, sieves: this.#scales.map((scale) => sieveOf(scale, rows)) };
  }
}

/** At most `count` costs that split the rows, closer together among the cheap ones, where dominators are few. */
export function cutsOf(wish: Term, rows: RowList, count: number): Float64Array {
  const sample = sampleOf(rows, 256);
  const costs = new Float64Array(sample.length).map((_, at) => costAt(wish, sample[at]!)).sort();
  const distinct = (sorted: Float64Array) => sorted.filter((cost, at) => at === 0 || cost !== sorted[at - 1]);
  if (distinct(costs).length <= count) return distinct(costs);
  const rest = costs.subarray(costs.lastIndexOf(costs[0]!));
  return distinct(new Float64Array(count).map((_, cut) => rest[Math.floor(rest.length * (cut / count) ** 1.5)]!));
}

/** The first cut that is at least the cost. It looks from `near`, since neighbouring codes cost about the same. */
export function cutAtOrAbove(cuts: Float64Array, cost: number, near: number): number {
  let cut = near;
  while (cut < cuts.length && cuts[cut]! < cost) cut++;
  while (cut > 0 && cuts[cut - 1]! >= cost) cut--;
  return cut;
}

function scaleOf({ attribute: { codes }, costs }: Term, cuts: Float64Array): Scale {
  const cutOf = scratch(Uint8Array, costs.length, false);
  for (let code = 0, cut = 0; code < costs.length; code++) cutOf[code] = cut = cutAtOrAbove(cuts, costs[code]!, cut);
  return { codes, cutOf, cutCount: cuts.length + 1 };
}

function sieveOf({ codes, cutOf, cutCount }: Scale, rows: RowList): Int32Array {
  const words = (rows.length + 31) >>> 5;
  const bits = scratch(Int32Array, cutCount * words);
  for (let at = 0; at < rows.length; at++) bits[words * cutOf[codes[rows[at]!]!]! + (at >>> 5)]! |= 1 << at;
  for (let word = words; word < bits.length; word++) bits[word]! |= bits[word - words]!;
  return bits;
}

import type { Codes } from '../catalog/attribute.js';
import type { Ranking } from '../ranking/ranking.js';
import { type RowList, sampleOf } from '../ranking/row-lists.js';
import { costAt, dominates, type Term } from '../ranking/terms.js';
import { scratch } from '../scratch.js';

const BUCKETS = 1024;
const CUTS = 32;

/** For one wish: a bit set of the rows that cost at most each cut, and by code the set that covers its cost. */
interface Sieve {
  codes: Codes;
  bits: Int32Array;
  startOf: Uint32Array;
}

/** Lists a row's dominators. Bit sets narrow the search to a few rows, 32 at a time. */
export class Dominators {
  /** How many rows, or words of 32, have been looked at. */
  comparisons = 0;
  /** The rows, roughly by total cost. A dominator is never in a later bucket. */
  readonly #sorted: RowList;
  readonly #leastTotal: number;
  readonly #wishes: readonly Term[];
  readonly #totals: Float64Array;
  readonly #perBucket: number;
  readonly #bucketEnds = new Uint32Array(BUCKETS + 1);
  readonly #sieves: Sieve[];
  readonly #starts: Uint32Array;

  constructor({ wishes, available: { rows }, costs: totals }: Ranking) {
    this.#wishes = wishes;
    this.#totals = totals;
    let [least, most] = [Infinity, 0];
    for (let at = 0; at < rows.length; at++) {
      least = Math.min(least, totals[rows[at]!]!);
      most = Math.max(most, totals[rows[at]!]!);
    }
    this.#leastTotal = least;
    this.#perBucket = (most - least) / (BUCKETS - 1) || 1;
    this.#sorted = this.#sort(rows);
    this.#sieves = wishes.map((wish) => sieveOf(wish, this.#sorted));
    this.#starts = new Uint32Array(wishes.length);
  }

  /** Calls `take` with each dominator until it returns `false`. Returns whether it went through them all. */
  every(row: number, take: (dominator: number) => boolean): boolean {
    const [sieves, starts, sorted] = [this.#sieves, this.#starts, this.#sorted];
    for (let wish = 0; wish < sieves.length; wish++) starts[wish] = sieves[wish]!.startOf[sieves[wish]!.codes[row]!]!;
    const words = (this.#bucketEnds[this.#bucketOf(row)]! + 31) >>> 5;
    for (let turn = 0; turn < words; turn++) {
      // From both ends: the cheapest rows are the likeliest dominators, and the nearest are the most like the row.
      const word = turn & 1 ? turn >>> 1 : words - 1 - (turn >>> 1);
      let bits = -1;
      this.comparisons++;
      for (let wish = 0; wish < sieves.length && bits !== 0; wish++) bits &= sieves[wish]!.bits[starts[wish]! + word]!;
      for (; bits !== 0; bits &= bits - 1) {
        const other = sorted[32 * word + 31 - Math.clz32(bits & -bits)]!;
        this.comparisons++;
        if (dominates(this.#wishes, other, row) && !take(other)) return false;
      }
    }
    return true;
  }

  #bucketOf(row: number): number {
    return ((this.#totals[row]! - this.#leastTotal) / this.#perBucket) | 0;
  }

  #sort(rows: RowList): RowList {
    const next = this.#bucketEnds;
    for (let at = 0; at < rows.length; at++) next[this.#bucketOf(rows[at]!) + 1]!++;
    for (let bucket = 1; bucket <= BUCKETS; bucket++) next[bucket]! += next[bucket - 1]!;
    const sorted = scratch(Uint32Array, rows.length, false);
    for (let at = 0; at < rows.length; at++) sorted[next[this.#bucketOf(rows[at]!)]!++] = rows[at]!;
    return sorted;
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

function sieveOf(wish: Term, sorted: RowList): Sieve {
  const { codes } = wish.attribute;
  const cuts = cutsOf(wish, sorted, CUTS);
  const words = (sorted.length + 31) >>> 5;
  const startOf = scratch(Uint32Array, wish.costs.length);
  for (let code = 0, cut = 0; code < startOf.length; code++)
    startOf[code] = words * (cut = cutAtOrAbove(cuts, wish.costs[code]!, cut));
  const bits = scratch(Int32Array, (cuts.length + 1) * words);
  for (let at = 0; at < sorted.length; at++) bits[startOf[codes[sorted[at]!]!]! + (at >>> 5)]! |= 1 << at;
  for (let word = words; word < bits.length; word++) bits[word]! |= bits[word - words]!;
  return { codes, bits, startOf };
}

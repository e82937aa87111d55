import type { Codes, LabelAttribute } from '../catalog/attribute.js';
import { headOf } from '../ranking/best.js';
import { addByCode, firstRows, type RowList, rowsMeeting, sampleOf } from '../ranking/row-lists.js';
import type { Term } from '../ranking/terms.js';
import { scratch } from '../scratch.js';
import { cutAtOrAbove, cutsOf } from './dominators.js';
import type { Labelled, Stakes, Summed } from './envelope.js';
import type { Round } from './strategy.js';

const MOST_CELLS = 512;
const WITNESSES = 600;
/** Flags that are summed over the wishes, above the bits of the cell. Each has room for 255 wishes. */
const [BETWEEN_CUTS, OFF_GRID] = [2 ** 12, 2 ** 20];
/** The labels past the commonest of so many words of 32 are taken to be held by no dominator. */
const MOST_WORDS = 8;

/** Lowers each row's floor, by place in `rows`, by what it may gain on one attribute. */
type Bound = (rows: RowList, floors: Float64Array) => void;

/**
 * A coarse grid over the wishes' costs, which bounds look-ahead scores: first for whole cells, then for single rows.
 * Some rows serve as witnesses. They are rounded up to the grid and the other rows down, so it can miss a dominator
 * but never invents one. A floor is no more than the chance that a row escapes on no attribute.
 */
export class Grid {
  /** The rows that cost least, and some from all over. */
  readonly witnesses: RowList;
  readonly leastTotal: number;
  /** By row: the entry of a table that sums up its sure dominators. */
  readonly #entries: Uint32Array;
  readonly #witnessCells: Uint32Array;
  readonly #candidates: readonly number[];
  readonly #axes: { stride: number; length: number }[] = [];
  #cells = 1;
  /** By entry: the floor of whatever row may be there. */
  readonly #entryFloors: Float64Array;
  readonly #bounds: Bound[];

  constructor({ catalog, wishes, pool, available: { rows }, candidates, costs }: Round, { numbers, labelled }: Stakes) {
    this.#candidates = candidates;
    const cheapest = headOf(
      { first: costs, breakTie: (a, b) => a - b, itemOf: firstRows(catalog.rowCount) },
      rows,
      WITNESSES,
    );
    const least = (this.leastTotal = cheapest.reduce((total, row) => Math.min(total, costs[row]!), Infinity));
    this.witnesses =
      cheapest === rows ? rows : Uint32Array.of(...sampleOf(cheapest, WITNESSES), ...sampleOf(rows, WITNESSES));
    this.#witnessCells = new Uint32Array(this.witnesses.length);
    const sums = scratch(Float64Array, catalog.rowCount);
    // A wish with few different costs needs few cuts, and leaves the rest to the others.
    const axes = wishes.map((wish) => ({ wish, need: cutsOf(wish, rows, 32).length })).sort((a, b) => a.need - b.need);
    const budget = Math.min(MOST_CELLS, pool.length / 4);
    axes.forEach(({ wish }, axis) => {
      const count = Math.max(1, Math.floor((budget / this.#cells) ** (1 / (axes.length - axis))));
      addByCode(sums, pool, wish.attribute.codes, this.#addAxis(wish, cutsOf(wish, this.witnesses, count)));
    });

    // A table has each cell, then each cell for rows that lie exactly on it and so may equal its witnesses,
    // then an entry with no rivals, and one with the candidates for the rows that nothing can dominate.
    const cells = this.#cells;
    const entries = (this.#entries = scratch(Uint32Array, catalog.rowCount, false));
    for (let at = 0; at < pool.length; at++) {
      const row = pool[at]!;
      const sum = sums[row]! | 0;
      entries[row] =
        costs[row] === least
          ? 2 * cells + 1
          : sum >= OFF_GRID
            ? 2 * cells
            : sum >= BETWEEN_CUTS
              ? sum & (BETWEEN_CUTS - 1)
              : cells + sum;
    }
    this.#entryFloors = new Float64Array(2 * cells + 2).fill(1);
    this.#bounds = [
      ...numbers.map((stake) => this.#byAmount(stake)),
      ...labelled.flatMap((stake) => this.#byLabel(stake)),
    ];
  }

  /** Those rows of the pool whose cell leaves room for a floor as low as `bar`. */
  rowsThatMayReach(rows: RowList, bar: number): RowList {
    return rowsMeeting(rows, [
      { attribute: { codes: this.#entries }, met: Uint8Array.from(this.#entryFloors, (floor) => Number(floor <= bar)) },
    ]);
  }

  /** By place in `rows`, which are of the pool. */
  floorsOf(rows: RowList): Float64Array {
    const floors = scratch(Float64Array, rows.length, false).fill(1);
    for (const bound of this.#bounds) bound(rows, floors);
    return floors;
  }

  /** Gives, by code, what the axis adds to a row's cell and flags. */
  #addAxis({ attribute: { codes }, costs }: Term, cuts: Float64Array): Float64Array {
    const stride = this.#cells;
    const down = scratch(Float64Array, costs.length, false);
    for (let code = 0, next = 0; code < costs.length; code++) {
      if (code > 0 && costs[code] === costs[code - 1]) down[code] = down[code - 1]!;
      else {
        next = cutAtOrAbove(cuts, costs[code]!, next);
        down[code] =
          next < cuts.length && cuts[next] === costs[code]
            ? next * stride
            : next > 0
              ? (next - 1) * stride + BETWEEN_CUTS
              : OFF_GRID;
      }
    }
    this.witnesses.forEach((row, at) => {
      const next = cutAtOrAbove(cuts, costs[codes[row]!]!, 0);
      this.#witnessCells[at]! += next < cuts.length ? next * stride : OFF_GRID;
    });
    if (cuts.length > 1) this.#axes.push({ stride, length: cuts.length });
    this.#cells *= cuts.length;
    return down;
  }

  /** By entry: what its sure dominators hold, merged. */
  #table(codes: Codes, byCode: Float64Array, nothing: number, way: Merge): Float64Array {
    const [cells, witnesses, witnessCells] = [this.#cells, this.witnesses, this.#witnessCells];
    const table = scratch(Float64Array, 2 * cells + 2, false).fill(nothing);
    for (let at = 0; at < witnesses.length; at++) {
      const cell = witnessCells[at]!;
      if (cell < cells) table[cell] = merge(way, table[cell]!, byCode[codes[witnesses[at]!]!]!);
    }
    for (const row of this.#candidates) table[2 * cells + 1] = merge(way, table[2 * cells + 1]!, byCode[codes[row]!]!);
    for (const target of [0, cells]) {
      for (const { stride, length } of this.#axes) {
        for (let block = 0; block < cells; block += stride * length) {
          for (let cell = block + stride; cell < block + stride * length; cell++) {
            table[target + cell] = merge(way, table[target + cell]!, table[cell - stride]!);
          }
        }
      }
    }
    return table;
  }

  #byAmount({ attribute: { codes }, atMost, atLeast }: Summed): Bound {
    const [entries, entryFloors] = [this.#entries, this.#entryFloors];
    const least = this.#table(codes, atMost, atMost.at(-1)!, 'least');
    const greatest = this.#table(codes, atLeast, 0, 'greatest');
    const [lowest, highest] = [atMost[1]!, atLeast.at(-1)!];
    for (let entry = 0; entry < entryFloors.length; entry++)
      entryFloors[entry]! *= Math.max(0, 1 - (least[entry]! - lowest) - (highest - greatest[entry]!));
    return (rows, floors) => {
      for (let at = 0; at < rows.length; at++) {
        const code = codes[rows[at]!]!;
        const entry = entries[rows[at]!]!;
        const below = least[entry]! - atMost[code]!;
        const above = atLeast[code]! - greatest[entry]!;
        // x + |x| is twice the part of x above 0, without a branch.
        const left = 1 - (below + Math.abs(below) + above + Math.abs(above)) / 2;
        floors[at]! *= (left + Math.abs(left)) / 2;
      }
    };
  }

  #byLabel({ attribute, chances }: Labelled): Bound {
    const { codes, kind } = attribute;
    const { starts, members } = attribute.holds;
    const [entries, entryFloors] = [this.#entries, this.#entryFloors];
    const { commonest, rankOf, masks } = layoutOf(attribute);
    const held = masks.map((mask) => this.#table(codes, mask, 0, 'any'));
    const unwanted = masks.map((_, word) =>
      commonest.slice(32 * word, 32 * word + 32).map((label) => 1 - chances[label]!),
    );
    // A row has one label of a category, and may have all of a set.
    const worst = (a: number, b: number) => (kind === 'set' ? a * b : Math.min(a, b));
    const rare = commonest.slice(32 * held.length).reduce((floor, label) => worst(floor, 1 - chances[label]!), 1);
    const entryWorst = scratch(Float64Array, entryFloors.length, false).fill(rare);
    held.forEach((table, word) => {
      const own = unwanted[word]!;
      const [all, safest] = [-1 >>> (32 - own.length), Math.min(...own)];
      for (let entry = 0; entry < entryWorst.length; entry++) {
        let bits = all & ~table[entry]!;
        if (kind !== 'set' && bits !== 0) entryWorst[entry] = Math.min(entryWorst[entry]!, safest);
        else for (; bits !== 0; bits &= bits - 1) entryWorst[entry]! *= own[31 - Math.clz32(bits & -bits)]!;
      }
    });
    for (let entry = 0; entry < entryFloors.length; entry++) entryFloors[entry]! *= entryWorst[entry]!;
    return (rows, floors) => {
      // One word of bits is quicker to walk than a list of labels.
      if (held.length === 1) return lowerByBits(floors, rows, codes, entries, masks[0]!, held[0]!, unwanted[0]!);
      for (let at = 0; at < rows.length; at++) {
        const row = rows[at]!;
        for (let place = starts[codes[row]!]!; place < starts[codes[row]! + 1]!; place++) {
          const rank = rankOf[members[place]!]!;
          if (rank >= 32 * held.length || (held[rank >>> 5]![entries[row]!]! & (1 << rank)) === 0)
            floors[at]! *= 1 - chances[members[place]!]!;
        }
      }
    };
  }
}

function lowerByBits(
  floors: Float64Array,
  rows: RowList,
  codes: Codes,
  entries: Uint32Array,
  mask: Float64Array,
  held: Float64Array,
  unwanted: number[],
): void {
  for (let at = 0; at < rows.length; at++) {
    let bits = mask[codes[rows[at]!]!]! & ~held[entries[rows[at]!]!]!;
    for (; bits !== 0; bits &= bits - 1) floors[at]! *= unwanted[31 - Math.clz32(bits & -bits)]!;
  }
}

type Merge = 'least' | 'greatest' | 'any';

function merge(way: Merge, a: number, b: number): number {
  return way === 'any' ? a | b : a < b === (way === 'least') ? a : b;
}

interface Layout {
  commonest: number[];
  rankOf: Uint32Array;
  /** For each 32 labels, by code: a bit for each that it holds. */
  masks: Float64Array[];
}

const layouts = new WeakMap<LabelAttribute, Layout>();

function layoutOf(attribute: LabelAttribute): Layout {
  if (!layouts.has(attribute)) {
    const { holds, counts, labelCounts } = attribute;
    const commonest = [...labelCounts.keys()].sort((a, b) => labelCounts[b]! - labelCounts[a]!);
    const rankOf = new Uint32Array(commonest.length);
    commonest.forEach((label, rank) => (rankOf[label] = rank));
    const masks = Array.from(
      { length: Math.min(MOST_WORDS, Math.ceil(commonest.length / 32)) },
      () => new Float64Array(counts.length),
    );
    holds.forEach((code, label) => {
      const mask = masks[rankOf[label]! >>> 5];
      if (mask) mask[code]! |= 1 << rankOf[label]!;
    });
    layouts.set(attribute, { commonest, rankOf, masks });
  }
  return layouts.get(attribute)!;
}

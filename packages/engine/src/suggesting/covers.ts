import { type LabelAttribute, type NumberAttribute, UNKNOWN } from '../catalog/attribute.js';
import { scratch } from '../scratch.js';
import type { Belief } from './beliefs.js';
import { summed } from './envelope.js';
import { binCount } from './hidden.js';
import { Rivalry } from './rivalry.js';
import type { Round } from './strategy.js';

/** Hidden preferences on one attribute that a row meets and none of its dominators does. */
export type Cover = { chance: number } & (
  | { attribute: LabelAttribute; label: number }
  /** The thresholds from the row's own amount up to, or down to, `until`. */
  | { attribute: NumberAttribute; isLower: boolean; until: number }
);

/** A run of cells: one attribute's labels, or the gaps between the contenders' amounts in one direction. */
type Axis = { start: number } & (
  { attribute: LabelAttribute } | { attribute: NumberAttribute; isLower: boolean; steps: Float64Array }
);

/**
 * What each of a few hundred rows covers, with its dominators looked for among them. Belief lies in a table of cells,
 * and a cover is a stretch of that table. What a candidate meets holds no belief.
 */
export class Covers {
  readonly #round: Round;
  readonly #rows: readonly number[];
  readonly #rivalry: Rivalry;
  /** By contender: its place in the order, or infinity if it may not be suggested. */
  readonly #ranks: Float64Array;
  readonly #axes: Axis[] = [];
  readonly #cells: Float64Array;
  #cellCount = 0;
  /** Four numbers a cover: the contender, its first cell, and the ends of where it leads and of where it escapes. */
  readonly #table: Uint32Array;
  #length = 0;
  /** The covers of numbers come before this place. */
  readonly #firstOfLabels: number;

  /** `isOpen` says which of the rows may be suggested. The others only take covers away. */
  constructor(round: Round, beliefs: readonly Belief[], rows: readonly number[], isOpen: readonly boolean[]) {
    this.#round = round;
    this.#rows = rows;
    this.#rivalry = new Rivalry(round, rows);
    this.#ranks = new Float64Array(rows.length).map((_, at) => (isOpen[at] ? round.order.first[rows[at]!]! : Infinity));
    let [cells, covers] = [0, 0];
    for (const { attribute, chances } of beliefs) {
      cells += attribute.kind === 'number' ? 2 * rows.length : chances.length;
      if (attribute.kind === 'number') covers += 2 * rows.length;
      else for (const row of rows) covers += attribute.holds.sizeOf(attribute.codes[row]!);
    }
    this.#cells = scratch(Float64Array, cells, false);
    this.#table = scratch(Uint32Array, 4 * covers, false);
    for (const { attribute, chances } of beliefs) if (attribute.kind === 'number') this.#addScale(attribute, chances);
    this.#firstOfLabels = this.#length;
    for (const { attribute, chances } of beliefs) if (attribute.kind !== 'number') this.#addLabels(attribute, chances);
  }

  /** By contender, the belief that it covers on numbers and on labels. Where it would not be the best, that counts `escape` times. */
  gains(escape: number): [onScales: Float64Array, onLabels: Float64Array] {
    const [cells, table] = [this.#cells, this.#table];
    const upTo = scratch(Float64Array, this.#cellCount + 1);
    for (let cell = 0; cell < this.#cellCount; cell++) upTo[cell + 1] = upTo[cell]! + cells[cell]!;
    const between = (start: number, end: number) => {
      const gains = scratch(Float64Array, this.#rows.length);
      for (let at = start; at < end; at += 4) {
        const lead = upTo[table[at + 2]!]!;
        gains[table[at]!]! += lead - upTo[table[at + 1]!]! + escape * (upTo[table[at + 3]!]! - lead);
      }
      return gains;
    };
    return [between(0, this.#firstOfLabels), between(this.#firstOfLabels, this.#length)];
  }

  /** Those in which some belief is left. */
  of(contender: number): Cover[] {
    return this.#stretchesOf(contender).flatMap(({ axis, from, to }): Cover | [] => {
      const chance = this.#cells.subarray(from, to).reduce((a, b) => a + b);
      if (chance === 0) return [];
      return 'steps' in axis
        ? { attribute: axis.attribute, isLower: axis.isLower, until: axis.steps[to - axis.start]!, chance }
        : { attribute: axis.attribute, label: from - axis.start, chance };
    });
  }

  /** Leaves a share of the belief that a contender covers, and a share of that in all thresholds that go the same way. */
  strike(contender: number, left: number, leftOfScale = 1): void {
    const scale = (from: number, to: number, share: number) => {
      for (let cell = from; cell < to; cell++) this.#cells[cell]! *= share;
    };
    for (const { axis, from, to } of this.#stretchesOf(contender)) {
      if ('steps' in axis && this.#cells.subarray(from, to).some(Boolean))
        scale(axis.start, axis.start + axis.steps.length - 1, leftOfScale);
      scale(from, to, left);
    }
  }

  #stretchesOf(contender: number): { axis: Axis; from: number; to: number }[] {
    const table = this.#table;
    const stretches = [];
    for (let at = 0; at < this.#length; at += 4) {
      if (table[at] !== contender) continue;
      const [from, to] = [table[at + 1]!, table[at + 3]!];
      stretches.push({ axis: this.#axes.findLast(({ start }) => start <= from)!, from, to });
    }
    return stretches;
  }

  #add(contender: number, from: number, lead: number, to: number): void {
    const [table, at] = [this.#table, this.#length];
    table[at] = contender;
    table[at + 1] = from;
    table[at + 2] = lead;
    table[at + 3] = to;
    this.#length += 4;
  }

  #addScale(attribute: NumberAttribute, chances: Float64Array): void {
    const { codes, amounts, scale } = attribute;
    const rows = this.#rows;
    const shown = this.#round.candidates.map((row) => codes[row]!).filter((code) => code !== UNKNOWN);
    for (const isLower of [true, false]) {
      const [sign, nearest] = isLower ? [1, Math.min(amounts.length, ...shown)] : [-1, Math.max(UNKNOWN, ...shown)];
      // Both in one number, which sorts without a callback. The strictest threshold comes first.
      const keys = scratch(Float64Array, rows.length, false);
      let count = 0;
      for (let at = 0; at < rows.length; at++) {
        const code = codes[rows[at]!]!;
        if (code !== UNKNOWN && sign * code < sign * nearest)
          keys[count++] = (amounts.length + sign * code) * rows.length + at;
      }
      if (count === 0) continue;
      keys.subarray(0, count).sort();
      const walk = scratch(Uint32Array, count, false);
      const steps = scratch(Float64Array, count + 1, false);
      for (let at = 0; at < count; at++) steps[at] = amounts[codes[rows[(walk[at] = keys[at]! % rows.length)]!]!]!;
      steps[count] = shown.length > 0 ? amounts[nearest]! : sign * Infinity;

      const start = this.#cellCount;
      const own = isLower ? chances : chances.subarray(binCount(attribute));
      const sums = isLower
        ? summed(steps, scale.edges, own)
        : summed(steps.toReversed(), scale.edges, own).subarray(0, -1).reverse();
      for (let at = 0; at < count; at++) this.#cells[start + at] = Math.abs(sums[at + 1]! - sums[at]!);
      this.#cellCount += count;
      this.#axes.push({ attribute, start, isLower, steps });
      this.#addWalk(walk, start);
    }
  }

  /** A row escapes from its own place in the walk up to that of its first dominator, and leads up to the first better row. */
  #addWalk(walk: Uint32Array, start: number): void {
    const ranks = this.#ranks;
    const ends = this.#rivalry.firstDominators(walk);
    let [best, overtaken] = [Infinity, 0];
    for (let at = 0; at < walk.length; at++) {
      const rank = ranks[walk[at]!]!;
      best = Math.min(best, rank);
      while (overtaken < walk.length && ranks[walk[overtaken]!]! >= best) overtaken++;
      const end = ends[at]!;
      if (end > at)
        this.#add(walk[at]!, start + at, start + (rank === best ? Math.min(end, overtaken) : at), start + end);
    }
  }

  #addLabels(attribute: LabelAttribute, chances: Float64Array): void {
    const { codes, holds } = attribute;
    const { starts, members } = holds;
    const [rows, ranks, start] = [this.#rows, this.#ranks, this.#cellCount];
    const cells = this.#cells.subarray(start, (this.#cellCount += chances.length));
    cells.set(chances);
    for (const row of this.#round.candidates) for (const label of holds.at(codes[row]!)) cells[label] = 0;
    this.#axes.push({ attribute, start });

    const holders: number[][] = [];
    for (let at = 0; at < rows.length; at++) {
      const code = codes[rows[at]!]!;
      for (let place = starts[code]!; place < starts[code + 1]!; place++)
        if (cells[members[place]!]! > 0) (holders[members[place]!] ??= []).push(at);
    }
    holders.forEach((own, label) => {
      const cell = start + label;
      const best = own.reduce((least, at) => Math.min(least, ranks[at]!), Infinity);
      for (const at of this.#rivalry.undominated(own)) this.#add(at, cell, cell + Number(ranks[at] === best), cell + 1);
    });
  }
}

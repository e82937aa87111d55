import type { LabelAttribute, NumberAttribute } from '../catalog/attribute.js';
import { sampleThenAll } from '../ranking/best.js';
import type { Ranking } from '../ranking/ranking.js';
import type { RowList } from '../ranking/row-lists.js';
import { type Belief, chanceBetween } from './beliefs.js';
import { CostVectors, Front } from './front.js';
import { Grid } from './grid.js';
import { Envelope } from './offers.js';

/**
 * Finds, exactly and without comparing all pairs, how likely each row is to escape its dominators: to meet a hidden
 * preference that none of them meets. A row with no dominator is compared with the candidates instead.
 */
export class Escapes {
  readonly #ranking: Ranking;
  readonly #rows: RowList;
  readonly #vectors: CostVectors;
  readonly #undominated: RowList;
  readonly #isUndominated: Uint8Array;

  constructor(ranking: Ranking) {
    this.#ranking = ranking;
    const rows = (this.#rows = ranking.available);
    this.#vectors = new CostVectors(ranking.wishes, rows, ranking.catalog.rows.count);
    const front = new Front(this.#vectors);
    this.#undominated = Uint32Array.from(
      survivors(rows, (row) => front.add(row)).filter((row) => front.levelOfDominators(row) === Infinity),
    );
    this.#isUndominated = new Uint8Array(ranking.catalog.rows.count);
    for (const row of this.#undominated) this.#isUndominated[row] = 1;
  }

  /** The rows that a row must differ from to be worth suggesting. */
  rivalsOf(row: number): Iterable<number> {
    if (this.#isUndominated[row]) return this.#ranking.candidates;
    const dominators: number[] = [];
    const rows = this.#rows;
    for (let at = 0; at < rows.length; at++) if (this.#vectors.lead(rows[at]!, row) > 0) dominators.push(rows[at]!);
    return dominators;
  }

  /** By row: the chance that it escapes on no attribute, Π(1 − pₐ·δₐ). */
  chancesOfNone(beliefs: readonly Belief[]): Float64Array {
    const none = new Float64Array(this.#ranking.catalog.rows.count).fill(1);
    const grid = new Grid(this.#ranking.wishes, this.#rows);
    for (const belief of beliefs) {
      const { attribute, chances } = belief;
      if (attribute.kind === 'number') this.#escapeByAmount(attribute, chances, grid, none);
      else this.#escapeByLabel(attribute, chances, none);
      compareWith(this.#ranking.candidates, belief, this.#undominated, none);
    }
    return none;
  }

  #escapeByAmount(attribute: NumberAttribute, chances: Float64Array, grid: Grid, none: Float64Array): void {
    const { codes, amounts } = attribute;
    const escapes = new Map<number, number>();
    for (const sign of [1, -1]) {
      const front = new Front(this.#vectors);
      for (const row of survivors(grid.contenders(codes, sign), (row) => front.add(row, sign * codes[row]!))) {
        if (this.#isUndominated[row]) continue;
        const level = front.levelOfDominators(row);
        if (level <= sign * codes[row]!) continue;
        const rival = level === Infinity ? sign * Infinity : amounts[sign * level]!;
        escapes.set(row, (escapes.get(row) ?? 0) + chanceBetween(attribute, chances, amounts[codes[row]!]!, rival));
      }
    }
    for (const [row, chance] of escapes) none[row]! *= 1 - chance;
  }

  #escapeByLabel({ codes, holds, labels }: LabelAttribute, chances: Float64Array, none: Float64Array): void {
    const fronts = labels.map(() => new Front(this.#vectors));
    const addToFronts = (row: number) => {
      const held = holds[codes[row]!]!;
      let survives = false;
      for (let at = 0; at < held.length; at++) if (fronts[held[at]!]!.add(row)) survives = true;
      return survives && !this.#isUndominated[row];
    };
    for (const row of survivors(this.#rows, addToFronts)) {
      for (const label of holds[codes[row]!]!) {
        if (fronts[label]!.levelOfDominators(row) === Infinity) none[row]! *= 1 - chances[label]!;
      }
    }
  }
}

function survivors(rows: RowList, add: (row: number) => boolean): number[] {
  let kept: number[] = [];
  for (const list of sampleThenAll(rows)) {
    kept = [];
    for (let at = 0; at < list.length; at++) if (add(list[at]!)) kept.push(list[at]!);
  }
  return kept;
}

/** Multiplies in, for each of the rows, the chance that it does not escape the same rivals on one attribute. */
export function compareWith(rivals: readonly number[], belief: Belief, rows: RowList, none: Float64Array): void {
  const envelope = new Envelope(belief, rivals);
  const { codes, counts } = belief.attribute;
  const byCode = new Float64Array(counts.length).fill(-1);
  for (let at = 0; at < rows.length; at++) {
    const code = codes[rows[at]!]!;
    if (byCode[code]! < 0) byCode[code] = envelope.chanceOfNone(code);
    none[rows[at]!]! *= byCode[code]!;
  }
}

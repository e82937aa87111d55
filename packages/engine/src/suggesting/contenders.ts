import type { Attribute } from '../catalog/attribute.js';
import { compareRows, sampleThenAll } from '../ranking/best.js';
import { dominates } from '../ranking/terms.js';
import { looserSlot, shareMet } from './hidden.js';
import { bestBySlot } from './short-list.js';
import type { Round } from './strategy.js';

const BEST_PER_HIDDEN = 3;

export interface Hidden {
  attribute: Attribute;
  slot: number;
  chance: number;
}

/** A hidden preference that a row meets and none of its dominators does. */
export interface Cover {
  hidden: Hidden;
  /** Of a bin of thresholds, the share for which that holds. 1 for a label. */
  share: number;
  /** Whether the row would then be the best choice. */
  leads: boolean;
}

export interface Contender {
  row: number;
  covers: Cover[];
}

/** The best few rows for each hidden preference, best first. Dominators are looked for among these and the rows seen. */
export function contendersFor(
  { order, pool, wishes, candidates, passed }: Round,
  hiddens: readonly Hidden[],
): Contender[] {
  const passes = sampleThenAll(pool);
  const attributes = [...new Set(hiddens.map(({ attribute }) => attribute))];
  const bySlot = new Map(attributes.map((one) => [one, bestBySlot(order, passes, one, BEST_PER_HIDDEN)]));
  const leadersOf = (attribute: Attribute, slot: number) => bySlot.get(attribute)![slot] ?? [];
  const contenders = [...new Set(hiddens.flatMap(({ attribute, slot }) => leadersOf(attribute, slot)))]
    .sort((a, b) => compareRows(order, a, b))
    .map((row): Contender => ({ row, covers: [] }));

  for (const hidden of hiddens) {
    const { attribute, slot } = hidden;
    const leaders = leadersOf(attribute, slot);
    const rivals = [...leaders, ...leadersOf(attribute, looserSlot(attribute, slot)), ...candidates, ...passed]
      .map((row) => ({ row, met: shareMet(attribute, slot, row) }))
      .filter(({ met }) => met > 0);
    for (const { row, covers } of contenders) {
      const met = shareMet(attribute, slot, row);
      let taken = 0;
      for (let at = 0; at < rivals.length && taken < met; at++) {
        if (rivals[at]!.met > taken && dominates(wishes, rivals[at]!.row, row)) taken = rivals[at]!.met;
      }
      if (taken < met)
        covers.push({ hidden, share: met - taken, leads: !(order.first[row]! > order.first[leaders[0]!]!) });
    }
  }
  return contenders;
}

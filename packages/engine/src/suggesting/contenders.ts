import type { Attribute } from '../catalog/attribute.js';
import { compareRows } from '../ranking/best.js';
import { dominates } from '../ranking/terms.js';
import { looserSlot, shareMet, slotCount } from './hidden.js';
import { slotLeaders } from './short-list.js';
import type { Round } from './strategy.js';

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
  const attributes = [...new Set(hiddens.map(({ attribute }) => attribute))];
  const leadersBySlot = slotLeaders(order, pool);
  const bySlot = new Map(attributes.map((attribute) => [attribute, leadersBySlot(attribute)]));
  const leadersOf = (attribute: Attribute, slot: number) => bySlot.get(attribute)![slot] ?? [];
  const rows = new Set<number>();
  for (const { attribute, slot } of hiddens) for (const row of leadersOf(attribute, slot)) rows.add(row);
  const contenders = [...rows].sort((a, b) => compareRows(order, a, b)).map((row): Contender => ({ row, covers: [] }));
  const holders = new Map(attributes.map((attribute) => [attribute, holdersOf(attribute, contenders)]));

  for (const hidden of hiddens) {
    const { attribute, slot } = hidden;
    const leaders = leadersOf(attribute, slot);
    const rivals = leaders
      .concat(leadersOf(attribute, looserSlot(attribute, slot)), candidates, passed)
      .map((row) => ({ row, met: shareMet(attribute, slot, row) }))
      .filter(({ met }) => met > 0);
    for (const { row, covers } of holders.get(attribute)?.[slot] ?? contenders) {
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

/** By label: the contenders that hold it. */
function holdersOf(attribute: Attribute, contenders: readonly Contender[]): Contender[][] | undefined {
  if (attribute.kind === 'number') return undefined;
  const holders = new Array<Contender[]>(slotCount(attribute)).fill([]);
  for (const one of contenders) {
    for (const label of attribute.holds[attribute.codes[one.row]!]!) {
      if (holders[label]!.length === 0) holders[label] = [one];
      else holders[label]!.push(one);
    }
  }
  return holders;
}

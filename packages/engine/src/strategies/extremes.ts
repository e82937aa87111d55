import { type Attribute, UNKNOWN } from '../catalog/attribute.js';
import { compareRows } from '../ranking/best.js';
import { attributesThatMatter } from '../ranking/ties.js';
import { explainer } from '../suggesting/offers.js';
import type { Round, Strategy } from '../suggesting/strategy.js';

interface End {
  attribute: Attribute;
  row: number;
  /** Whether an item that is on show or was passed over goes at least as far. */
  seen: boolean;
}

/** The items at the ends of each scale that the visitor has not spoken of. Ends not yet seen come first, then the best. */
export const extremes: Strategy = {
  name: 'extremes',
  suggest(round, count) {
    const { catalog, state, order } = round;
    const scales = attributesThatMatter(catalog, state.preferences).filter(({ kind }) => kind === 'number');
    const open = scales.filter(({ name }) => !state.preferences.some(({ attribute }) => attribute === name));
    const explain = explainer(round);
    return (open.length > 0 ? open : scales)
      .flatMap((attribute) => [-1, 1].flatMap((sign) => endOf(round, attribute, sign) ?? []))
      .sort((a, b) => Number(a.seen) - Number(b.seen) || compareRows(order, a.row, b.row))
      .filter(({ row }, place, all) => all.findIndex((end) => order.itemOf[end.row] === order.itemOf[row]) === place)
      .slice(0, count)
      .map(({ row, attribute }) => explain(row, attribute));
  },
};

function endOf({ pool, order, candidates, passed }: Round, attribute: Attribute, sign: number): End | undefined {
  const { codes } = attribute;
  let [end, farthest] = [-1, -Infinity];
  for (let at = 0; at < pool.length; at++) {
    const row = pool[at]!;
    const level = sign * codes[row]!;
    if (level < farthest || codes[row] === UNKNOWN) continue;
    if (level > farthest || compareRows(order, row, end) < 0) [end, farthest] = [row, level];
  }
  const seen = [...candidates, ...passed].some((row) => codes[row] !== UNKNOWN && sign * codes[row]! >= farthest);
  return end < 0 ? undefined : { attribute, row: end, seen };
}

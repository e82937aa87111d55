import { bestRows } from '../ranking/best.js';
import { distanceFrom } from '../ranking/likeness.js';
import { attributesThatMatter } from '../ranking/ties.js';
import { explainer } from '../suggesting/offers.js';
import type { Strategy } from '../suggesting/strategy.js';

const BEST = 20;

/** Of the 20 best, the items that differ most from the candidates and from each other, picked greedily. */
export const diversity: Strategy = {
  name: 'diversity',
  suggest(round, count) {
    const attributes = attributesThatMatter(round.catalog, round.state.preferences);
    const left = bestRows(round.order, round.pool, Math.max(BEST, count)).map((row) => ({ row, apart: 0 }));
    const show = (shown: number) => {
      const distanceTo = distanceFrom(attributes, shown);
      for (const other of left) other.apart += distanceTo(other.row);
    };
    round.candidates.forEach(show);
    const picks: number[] = [];
    while (picks.length < count && left.length > 0) {
      const farthest = left.reduce((best, other) => (other.apart > best.apart ? other : best));
      left.splice(left.indexOf(farthest), 1);
      picks.push(farthest.row);
      show(farthest.row);
    }
    const explain = explainer(round);
    return picks.map((row) => explain(row));
  },
};

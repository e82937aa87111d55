import { UNKNOWN } from '../catalog/attribute.js';
import { presentationOf } from '../catalog/presentation.js';
import { distanceFrom } from './likeness.js';
import type { Selection } from './selection.js';

const CROWD = 120;
/** How much of the crowd's gain a row keeps if it repeats the title of an earlier pick. */
const SAME_TITLE = 0.25;

/**
 * Items to start from: well described, typical, and unlike each other. Each pick is the row that brings a sample of
 * the catalog nearest to some pick, so the first is the most typical and the next stand for what it leaves out.
 */
export function starters(available: Selection, count: number): number[] {
  const { catalog } = available;
  const { attributes } = catalog;
  const crowd = [...available.sample(CROWD)];
  const described = crowd.map((row) => {
    const { title, image } = presentationOf(catalog, row);
    const stated = attributes.filter(({ codes }) => codes[row] !== UNKNOWN).length / (attributes.length || 1);
    return { row, title, fullness: stated + Number(title !== undefined) + Number(image !== undefined) };
  });
  const middling = described.map(({ fullness }) => fullness).sort((a, b) => b - a)[described.length >> 1]!;
  let left = described.map((entry) => {
    const distanceTo = distanceFrom(attributes, entry.row);
    return { ...entry, distances: crowd.map((other) => (other === entry.row ? 0 : distanceTo(other))) };
  });

  const picks: typeof left = [];
  let nearest = crowd.map(() => attributes.length);
  while (picks.length < count && left.length > 0) {
    const gainOf = ({ title, distances }: (typeof left)[number]) =>
      distances.reduce((sum, apart, at) => sum + Math.max(0, nearest[at]! - apart), 0) *
      (picks.some((pick) => pick.title === title) ? SAME_TITLE : 1);
    const full = left.filter(({ fullness }) => fullness >= middling);
    const pool = full.length > 0 ? full : left;
    const gains = pool.map(gainOf);
    const pick = pool[gains.indexOf(Math.max(...gains))]!;
    picks.push(pick);
    nearest = nearest.map((apart, at) => Math.min(apart, pick.distances[at]!));
    left = left.filter(({ row }) => catalog.rows.itemOf[row] !== catalog.rows.itemOf[pick.row]);
  }
  return picks.map(({ row }) => row);
}

import { compareRows } from '../ranking/best.js';
import { holdsRow } from '../ranking/row-lists.js';
import { hasBetter, shortfallsOf } from '../ranking/ties.js';
import { FIRST_WEIGHT } from '../state/weights.js';
import { type Belief, openBeliefs, unstatedChance } from '../suggesting/beliefs.js';
import { contendersFor, spoilersOf } from '../suggesting/contenders.js';
import { type Cover, Covers } from '../suggesting/covers.js';
import { meetsSlot } from '../suggesting/hidden.js';
import { plausibleChances } from '../suggesting/plausible.js';
import { Reasons } from '../suggesting/reasons.js';
import type { Round, Strategy, Suggested, Visit } from '../suggesting/strategy.js';

/**
 * The chance that a visitor who holds a hidden preference states it when it is on show, by what they did instead.
 * A belief that was learnt from other visitors is worth a second try sooner than a guess is.
 */
const NOTICED = { guessed: { pass: 0.9, critique: 0.6 }, learnt: { pass: 0.7, critique: 0.35 } };
/** On a fine scale, an item on show may meet a threshold and still be too poor to make anyone think of it. */
const NOTICED_ON_A_SCALE = 0.5;
/** What is left of the belief that a row covered, once it was passed over. */
const AFTER_PASS = 0.1;
/** "9% more" beside "4% more" is nearly the same offer twice, unless past visitors have asked for both. */
const SAME_WAY_AGAIN = 0.5;
/** Equal gains go to the better item, in whatever order they were added up. */
const ROUNDING = 1e-12;
/** The credit for escaping one's dominators under a hidden preference, where being the best under it earns 1. */
const ESCAPE_CREDIT = 0.7;
/** What meeting a hidden preference saves, as a share of its weight. */
const REPAID = { onScale: 0.4, onLabel: 1 };
/** What is left of the credit at any price. After a pass, dearer offers get their turn. */
const LEAST_WORTH = { first: 0.1, afterPass: 0.5 };
/** How often the picks are held against the whole catalog, and made again. */
const CHECKS = 2;

/**
 * The set of items that covers the most belief. Scoring items one by one shows the same opportunity three times, so
 * each pick strikes the hidden preferences that it covers before the next is made.
 */
export const coverage: Strategy = {
  name: 'coverage',
  beliefs: beliefsOf,
  suggest(round, count) {
    const { rows, open } = contendersFor(round, beliefsOf(round));
    const checked = new Set<number>();
    for (let checks = 0; ; checks++) {
      const picks = pickAmong(round, open, [...rows], count);
      // A contender may look good only because its dominators are not contenders. They join, and may do better.
      const before = rows.size;
      for (const { row, covers } of checks < CHECKS ? picks : []) {
        if (!checked.has(row)) for (const spoiler of spoilersOf(round, row, covers)) rows.add(spoiler);
        checked.add(row);
      }
      if (rows.size === before) return picks.map(({ row, score, reasons }) => ({ row, score, reasons }));
    }
  },
};

interface Choice extends Suggested {
  covers: Cover[];
}

function pickAmong(round: Round, beliefs: Belief[], rows: number[], count: number): Choice[] {
  const { itemOf } = round.order;
  const isOpen = rows.map((row) => holdsRow(round.pool, row));
  const covers = new Covers(round, beliefs, rows, isOpen);
  const passed = new Set(round.passed);
  rows.forEach((row, contender) => passed.has(row) && covers.strike(contender, AFTER_PASS));

  // High while the hidden preference would repay what the row gives up, and then falling quickly.
  const least = round.passed.length > 0 ? LEAST_WORTH.afterPass : LEAST_WORTH.first;
  const prices = rows.map(pricing(round));
  const worth = (price: number, repaid: number) => {
    const ratio = price / repaid / FIRST_WEIGHT;
    return least + (1 - least) / (1 + ratio * ratio * ratio);
  };

  const reasons = new Reasons(round);
  const picks: Choice[] = [];
  let gains: number[] | undefined;
  while (picks.length < count) {
    if (!gains) {
      const [onScales, onLabels] = covers.gains(ESCAPE_CREDIT);
      gains = prices.map(
        (price, at) => onScales[at]! * worth(price, REPAID.onScale) + onLabels[at]! * worth(price, REPAID.onLabel),
      );
    }
    let [best, most] = [-1, 0];
    for (let at = 0; at < rows.length; at++) {
      const lead = isOpen[at] ? gains[at]! - most : -1;
      if (lead > ROUNDING || (lead >= -ROUNDING && best >= 0 && compareRows(round.order, rows[at]!, rows[best]!) < 0))
        [best, most] = [at, gains[at]!];
    }
    if (best < 0) break;
    isOpen[best] = false;
    const [row, own] = [rows[best]!, covers.of(best)];
    const named = picks.some((pick) => itemOf[pick.row] === itemOf[row]) ? [] : reasons.take(row, own);
    if (named.length === 0) continue;
    picks.push({ row, score: 1 - Math.exp(-most), reasons: named, covers: own });
    covers.strike(best, 0, round.prior ? 1 : SAME_WAY_AGAIN);
    gains = undefined;
  }
  return picks;
}

/** Bayes' rule on each hidden preference that an earlier view had on show. */
function beliefsOf(visit: Visit): Belief[] {
  const { catalog, state, prior } = visit;
  const odds = NOTICED[prior ? 'learnt' : 'guessed'];
  const beliefs = openBeliefs(visit, (attribute) => plausibleChances(catalog, attribute));
  for (const { candidates, suggestions, critiqued } of state.evidence) {
    const shown = [...candidates, ...suggestions].flatMap((ref) => catalog.findRow(ref) ?? []);
    for (const { attribute, chances } of beliefs) {
      const isFine = attribute.kind === 'number' && !attribute.scale.discrete;
      const noticed = odds[critiqued === undefined ? 'pass' : 'critique'] * (isFine ? NOTICED_ON_A_SCALE : 1);
      const slots =
        attribute.kind === 'number'
          ? chances.keys()
          : new Set(shown.flatMap((row) => attribute.holds.at(attribute.codes[row]!)));
      for (const slot of slots) {
        if (shown.some((row) => meetsSlot(attribute, slot, row)))
          chances[slot] = unstatedChance(chances[slot]!, noticed);
      }
    }
  }
  return beliefs;
}

/** What a row gives up against the best match: on the wishes, and where the schema says which way is better. */
function pricing({ catalog, state, order, candidates: [best] }: Round): (row: number) => number {
  const unspoken = catalog.attributes
    .filter(hasBetter)
    .filter(({ name }) => !state.preferences.some(({ attribute }) => attribute === name))
    .map((attribute) => ({ codes: attribute.codes, shortfalls: shortfallsOf(attribute) }));
  return (row) =>
    unspoken.reduce(
      (price, { codes, shortfalls }) => price + Math.max(0, shortfalls[codes[row]!]! - shortfalls[codes[best!]!]!),
      Math.max(0, order.first[row]! - order.first[best!]!),
    );
}

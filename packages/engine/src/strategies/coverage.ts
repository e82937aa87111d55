import type { Attribute } from '../catalog/attribute.js';
import { JUMP } from '../preferences/cost.js';
import type { Preference } from '../preferences/preference.js';
import { compareRows, sampleThenAll } from '../ranking/best.js';
import { dominates } from '../ranking/terms.js';
import { hasBetter, shortfallsOf } from '../ranking/ties.js';
import { FIRST_WEIGHT } from '../state/weights.js';
import { type Belief, openBeliefs, unstatedChance } from '../suggesting/beliefs.js';
import { binCount, meetsSlot, slotPreference } from '../suggesting/hidden.js';
import { MOST_REASONS } from '../suggesting/offers.js';
import { plausibleChances } from '../suggesting/plausible.js';
import { bestBySlot } from '../suggesting/short-list.js';
import type { Round, Strategy, Suggested } from '../suggesting/strategy.js';

/** The chance that a visitor who holds a hidden preference sees it on show and still does not state it. */
const OVERLOOKED = { pass: 0.1, critique: 0.7 };
/** The likeliest hidden preferences are the only ones weighed, which bounds the work on wide catalogs. */
const MOST_HIDDEN = 300;
const BEST_PER_HIDDEN = 3;
/** The credit for escaping one's dominators under a hidden preference, where being the best under it earns 1. */
const ESCAPE_CREDIT = 0.6;

interface Hidden {
  attribute: Attribute;
  slot: number;
  chance: number;
}

/** A row of the short list, with its credit from 0 to 1 for each hidden preference that it covers. */
interface Contender {
  row: number;
  credits: Map<Hidden, number>;
}

/**
 * The set of items that covers the most belief. Scoring items one by one shows the same opportunity three times, so
 * each pick strikes the hidden preferences that it covers before the next is made.
 */
export const coverage: Strategy = {
  name: 'coverage',
  beliefs: beliefsOf,
  suggest(round, count) {
    let contenders = shortList(round, notYetShown(round, beliefsOf(round)));
    const struck = new Set<Hidden>();
    const picks: Suggested[] = [];
    while (picks.length < count) {
      const gains = contenders.map(({ credits }) => gainOf(credits, struck));
      const most = gains.reduce((a, b) => Math.max(a, b), 0);
      if (most === 0) break;
      const { row, credits } = contenders[gains.indexOf(most)]!;
      const covered = [...credits.keys()].filter((hidden) => !struck.has(hidden));
      picks.push({ row, score: 1 - Math.exp(-most), reasons: reasonsFor(covered) });
      for (const hidden of covered) struck.add(hidden);
      contenders = contenders.filter((other) => round.order.itemOf[other.row] !== round.order.itemOf[row]);
    }
    return picks;
  },
};

/** Bayes' rule on each hidden preference that an earlier view had on show. */
function beliefsOf(round: Round): Belief[] {
  const { catalog, state } = round;
  const beliefs = openBeliefs(round, (attribute) => plausibleChances(catalog, attribute));
  for (const { candidates, suggestions, critiqued } of state.evidence) {
    const noticed = 1 - OVERLOOKED[critiqued === undefined ? 'pass' : 'critique'];
    const shown = [...candidates, ...suggestions].flatMap((ref) => catalog.findRow(ref) ?? []);
    for (const { attribute, chances } of beliefs) {
      chances.forEach((chance, slot) => {
        if (!shown.some((row) => meetsSlot(attribute, slot, row))) return;
        chances[slot] = unstatedChance(chance, noticed);
      });
    }
  }
  return beliefs;
}

function notYetShown({ candidates }: Round, beliefs: Belief[]): Hidden[] {
  return beliefs
    .flatMap(({ attribute, chances }) => Array.from(chances, (chance, slot) => ({ attribute, slot, chance })))
    .filter(({ attribute, slot, chance }) => chance > 0 && !candidates.some((row) => meetsSlot(attribute, slot, row)))
    .sort((a, b) => b.chance - a.chance)
    .slice(0, MOST_HIDDEN);
}

/** The best few rows for each hidden preference, best first. */
function shortList(round: Round, hiddens: Hidden[]): Contender[] {
  const { order, pool, wishes } = round;
  const passes = sampleThenAll(pool);
  const attributes = [...new Set(hiddens.map(({ attribute }) => attribute))];
  const bySlot = new Map(attributes.map((one) => [one, bestBySlot(order, passes, one, BEST_PER_HIDDEN)]));
  const leaders = hiddens.map(({ attribute, slot }) => bySlot.get(attribute)![slot]!);

  const rows = [...new Set(leaders.flat())].sort((a, b) => compareRows(order, a, b));
  const priceOf = pricing(round);
  return rows.map((row) => {
    const price = priceOf(row);
    const credits = new Map<Hidden, number>();
    hiddens.forEach((hidden, at) => {
      const best = leaders[at]!;
      if (!meetsSlot(hidden.attribute, hidden.slot, row) || best.some((rival) => dominates(wishes, rival, row))) return;
      const isBest = order.first[row] === order.first[best[0]!];
      credits.set(hidden, (isBest ? 1 : ESCAPE_CREDIT) * worth(hidden, price));
    });
    return { row, credits };
  });
}

/** What a row gives up against the best match: on the wishes, and where the schema says which way is better. */
function pricing({ catalog, state, order, candidates: [best] }: Round): (row: number) => number {
  const unspoken = catalog.attributes
    .filter(hasBetter)
    .filter(({ name }) => !state.preferences.some(({ attribute }) => attribute === name));
  return (row) =>
    unspoken.reduce(
      (price, attribute) => {
        const [shortfalls, { codes }] = [shortfallsOf(attribute), attribute];
        return price + Math.max(0, shortfalls[codes[row]!]! - shortfalls[codes[best!]!]!);
      },
      Math.max(0, order.first[row]! - order.first[best!]!),
    );
}

/** Near 1 while a hidden preference would repay the price, and falling quickly once it would not. */
function worth({ attribute }: Hidden, price: number): number {
  const repaid = FIRST_WEIGHT * (attribute.kind === 'number' ? 2 * JUMP : 1);
  return 1 / (1 + (price / repaid) ** 3);
}

function gainOf(credits: Contender['credits'], struck: Set<Hidden>): number {
  let gain = 0;
  for (const [hidden, credit] of credits) if (!struck.has(hidden)) gain += hidden.chance * credit;
  return gain;
}

/** The thresholds covered on one number make one reason: the strictest of them, with the belief of them all. */
function reasonsFor(covered: Hidden[]): Preference[] {
  const reasons: Hidden[] = [];
  for (const hidden of covered) {
    const { attribute, slot, chance } = hidden;
    const same = attribute.kind === 'number' && reasons.find((reason) => reason.attribute === attribute);
    if (!same) reasons.push({ ...hidden });
    else {
      same.chance += chance;
      same.slot = slot < binCount(attribute) ? Math.min(slot, same.slot) : Math.max(slot, same.slot);
    }
  }
  return reasons
    .sort((a, b) => b.chance - a.chance)
    .filter(({ chance }, place) => place < MOST_REASONS && chance >= reasons[0]!.chance / 8)
    .map(({ attribute, slot }) => slotPreference(attribute, slot));
}

import { JUMP } from '../preferences/cost.js';
import type { Preference } from '../preferences/preference.js';
import { hasBetter, shortfallsOf } from '../ranking/ties.js';
import { FIRST_WEIGHT } from '../state/weights.js';
import { type Belief, openBeliefs, unstatedChance } from '../suggesting/beliefs.js';
import { type Contender, contendersFor, type Cover, type Hidden } from '../suggesting/contenders.js';
import { meetsSlot, shareMet, slotPreference } from '../suggesting/hidden.js';
import { MOST_REASONS } from '../suggesting/offers.js';
import { plausibleChances } from '../suggesting/plausible.js';
import type { Round, Strategy, Suggested, Visit } from '../suggesting/strategy.js';

/** The chance that a visitor who holds a hidden preference states it when it is on show, by what they did instead. */
const NOTICED = { pass: 0.9, critique: 0.65 };
/** On a fine scale, an item on show may meet a threshold and still be too poor to make anyone think of it. */
const NOTICED_ON_A_SCALE = 0.5;
/** The likeliest hidden preferences are the only ones weighed, which bounds the work on wide catalogs. */
const MOST_HIDDEN = 300;
/** The credit for escaping one's dominators under a hidden preference, where being the best under it earns 1. */
const ESCAPE_CREDIT = 0.6;
/** What is left of the credit at any price. After a pass, dearer offers get their turn. */
const LEAST_WORTH = { first: 0.2, afterPass: 0.5 };

/**
 * The set of items that covers the most belief. Scoring items one by one shows the same opportunity three times, so
 * each pick strikes the hidden preferences that it covers before the next is made.
 */
export const coverage: Strategy = {
  name: 'coverage',
  beliefs: beliefsOf,
  suggest(round, count) {
    const hiddens = notYetShown(round, beliefsOf(round));
    const creditOf = crediting(round);
    let contenders = contendersFor(round, hiddens).map((one) => ({ ...one, credits: creditOf(one) }));
    const named = new Set<Hidden>();
    const isNews =
      (row: number) =>
      ({ hidden }: Cover) =>
        !named.has(hidden) && meetsSlot(hidden.attribute, hidden.slot, row);
    const picks: Suggested[] = [];
    while (picks.length < count) {
      contenders = contenders.filter(({ row, covers }) => covers.some(isNews(row)));
      const gains = contenders.map(({ covers, credits }) =>
        covers.reduce((sum, { hidden }, at) => sum + hidden.chance * credits[at]!, 0),
      );
      const most = Math.max(0, ...gains);
      if (most === 0) break;
      const { row, covers } = contenders[gains.indexOf(most)]!;
      const news = covers.filter(isNews(row));
      picks.push({ row, score: 1 - Math.exp(-most), reasons: reasonsFor(news) });
      for (const { hidden } of news) named.add(hidden);
      for (const { hidden, share } of covers) hidden.chance *= 1 - share;
      contenders = contenders.filter((other) => round.order.itemOf[other.row] !== round.order.itemOf[row]);
    }
    return picks;
  },
};

/** Bayes' rule on each hidden preference that an earlier view had on show. */
function beliefsOf(visit: Visit): Belief[] {
  const { catalog, state } = visit;
  const beliefs = openBeliefs(visit, (attribute) => plausibleChances(catalog, attribute));
  for (const { candidates, suggestions, critiqued } of state.evidence) {
    const shown = [...candidates, ...suggestions].flatMap((ref) => catalog.findRow(ref) ?? []);
    for (const { attribute, chances } of beliefs) {
      const isFine = attribute.kind === 'number' && !attribute.scale.discrete;
      const noticed = NOTICED[critiqued === undefined ? 'pass' : 'critique'] * (isFine ? NOTICED_ON_A_SCALE : 1);
      const slots =
        attribute.kind === 'number'
          ? chances.keys()
          : new Set(shown.flatMap((row) => attribute.holds[attribute.codes[row]!]!));
      for (const slot of slots) {
        if (shown.some((row) => meetsSlot(attribute, slot, row)))
          chances[slot] = unstatedChance(chances[slot]!, noticed);
      }
    }
  }
  return beliefs;
}

function notYetShown({ candidates }: Round, beliefs: Belief[]): Hidden[] {
  return beliefs
    .flatMap(({ attribute, chances }) =>
      Array.from(chances, (chance, slot) => {
        const shown = candidates.reduce((most, row) => Math.max(most, shareMet(attribute, slot, row)), 0);
        return { attribute, slot, chance: chance * (1 - shown) };
      }),
    )
    .filter(({ chance }) => chance > 0)
    .sort((a, b) => b.chance - a.chance)
    .slice(0, MOST_HIDDEN);
}

/** From 0 to 1 for each cover: high while the hidden preference would repay what the row gives up, and then falling quickly. */
function crediting(round: Round): (contender: Contender) => number[] {
  const priceOf = pricing(round);
  const least = LEAST_WORTH[round.passed.length > 0 ? 'afterPass' : 'first'];
  return ({ row, covers }) => {
    const price = priceOf(row);
    const [onScale, onLabel] = [2 * JUMP, 1].map(
      (repaid) => least + (1 - least) / (1 + (price / repaid / FIRST_WEIGHT) ** 3),
    );
    return covers.map(
      ({ hidden, share, leads }) =>
        share * (leads ? 1 : ESCAPE_CREDIT) * (hidden.attribute.kind === 'number' ? onScale! : onLabel!),
    );
  };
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

/** The thresholds covered on one number make one reason: the middle one, with the belief of them all. */
function reasonsFor(covers: Cover[]): Preference[] {
  const groups = new Map<object, Hidden[]>();
  for (const { hidden } of covers) {
    const key = hidden.attribute.kind === 'number' ? hidden.attribute : hidden;
    groups.set(key, [...(groups.get(key) ?? []), hidden]);
  }
  const major = [...groups.values()].filter(([hidden]) => !hidden!.attribute.schema.minor);
  return (major.length > 0 ? major : [...groups.values()])
    .map((group) => ({
      ...group.sort((a, b) => a.slot - b.slot)[group.length >> 1]!,
      chance: group.reduce((sum, { chance }) => sum + chance, 0),
    }))
    .sort((a, b) => b.chance - a.chance)
    .filter(({ chance }, place, [likeliest]) => place < MOST_REASONS && chance >= likeliest!.chance / 8)
    .map(({ attribute, slot }) => slotPreference(attribute, slot));
}

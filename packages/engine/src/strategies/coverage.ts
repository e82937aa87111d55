import { JUMP } from '../preferences/cost.js';
import type { Preference } from '../preferences/preference.js';
import { hasBetter, shortfallsOf } from '../ranking/ties.js';
import { scratch } from '../scratch.js';
import { FIRST_WEIGHT } from '../state/weights.js';
import { type Belief, openBeliefs, unstatedChance } from '../suggesting/beliefs.js';
import { type Covers, coversOf, type Hidden } from '../suggesting/covers.js';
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
/** Equal gains go to the better item, in whatever order they were added up. */
const ROUNDING = 1e-15;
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
    const covers = coversOf(round, hiddens);
    const { rows, starts, hiddenAt, shares, isMet } = covers;
    const credits = creditsOf(round, hiddens, covers);
    const chances = Float64Array.from(hiddens, ({ chance }) => chance);
    const isNamed = new Uint8Array(hiddens.length);
    const coversBy = (contender: number) =>
      Array.from({ length: starts[contender + 1]! - starts[contender]! }, (_, at) => starts[contender]! + at);
    const newsOf = (contender: number) =>
      coversBy(contender)
        .filter((cover) => isMet[cover] && !isNamed[hiddenAt[cover]!])
        .map((cover) => hiddenAt[cover]!);
    const { itemOf } = round.order;
    const picks: Suggested[] = [];
    while (picks.length < count) {
      let [best, most] = [-1, 0];
      for (let contender = 0; contender < rows.length; contender++) {
        let gain = 0;
        for (let cover = starts[contender]!; cover < starts[contender + 1]!; cover++)
          gain += chances[hiddenAt[cover]!]! * credits[cover]!;
        if (
          gain > most + ROUNDING &&
          !picks.some(({ row }) => itemOf[row] === itemOf[rows[contender]!]) &&
          newsOf(contender).length > 0
        )
          [best, most] = [contender, gain];
      }
      if (best < 0) break;
      const news = newsOf(best).sort((a, b) => a - b);
      const reasons = reasonsFor(news.map((hidden) => ({ ...hiddens[hidden]!, chance: chances[hidden]! })));
      picks.push({ row: rows[best]!, score: 1 - Math.exp(-most), reasons });
      for (const hidden of news) isNamed[hidden] = 1;
      for (const cover of coversBy(best)) chances[hiddenAt[cover]!]! *= 1 - shares[cover]!;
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
          : new Set(shown.flatMap((row) => attribute.holds.at(attribute.codes[row]!)));
      for (const slot of slots) {
        if (shown.some((row) => meetsSlot(attribute, slot, row)))
          chances[slot] = unstatedChance(chances[slot]!, noticed);
      }
    }
  }
  return beliefs;
}

function notYetShown({ candidates }: Round, beliefs: Belief[]): Hidden[] {
  const hiddens: Hidden[] = [];
  for (const { attribute, chances } of beliefs) {
    for (let slot = 0; slot < chances.length; slot++) {
      let shown = 0;
      for (const row of candidates) shown = Math.max(shown, shareMet(attribute, slot, row));
      if (chances[slot]! * (1 - shown) > 0) hiddens.push({ attribute, slot, chance: chances[slot]! * (1 - shown) });
    }
  }
  return hiddens.sort((a, b) => b.chance - a.chance).slice(0, MOST_HIDDEN);
}

/** From 0 to 1 for each cover: high while the hidden preference would repay what the row gives up, and then falling quickly. */
function creditsOf(round: Round, hiddens: Hidden[], { rows, starts, hiddenAt, shares, leads }: Covers): Float64Array {
  const priceOf = pricing(round);
  const least = LEAST_WORTH[round.passed.length > 0 ? 'afterPass' : 'first'];
  const worth = (price: number, repaid: number) => least + (1 - least) / (1 + (price / repaid / FIRST_WEIGHT) ** 3);
  const isOnAScale = hiddens.map(({ attribute }) => attribute.kind === 'number');
  const credits = scratch(Float64Array, starts.at(-1)!);
  rows.forEach((row, contender) => {
    const price = priceOf(row);
    const [onScale, onLabel] = [worth(price, 2 * JUMP), worth(price, 1)];
    for (let cover = starts[contender]!; cover < starts[contender + 1]!; cover++)
      credits[cover] =
        shares[cover]! * (leads[cover] ? 1 : ESCAPE_CREDIT) * (isOnAScale[hiddenAt[cover]!] ? onScale : onLabel);
  });
  return credits;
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
function reasonsFor(covered: Hidden[]): Preference[] {
  const groups = new Map<object, Hidden[]>();
  for (const hidden of covered) {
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

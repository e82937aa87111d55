import { amountOf, type NumberAttribute, UNKNOWN, writeAmount } from '../catalog/attribute.js';
import type { Catalog } from '../catalog/catalog.js';
import { isMust, type Preference } from '../preferences/preference.js';
import { rowsMeeting } from '../ranking/row-lists.js';
import { attributesThatMatter } from '../ranking/ties.js';
import type { State } from '../state/state.js';
import { leaningOf } from '../suggesting/leaning.js';
import { checkOptions, type Options } from './options.js';
import { roundOf } from './round.js';

const MOST_SCALES = 5;
const MOST_TRADE_OFFS = 3;

/** "Cheaper and larger, but older", against the best match. */
export interface TradeOff {
  /** Two wishes that taking it adds. */
  gains: Preference[];
  /** The side that it gives way on. Taking it removes the wishes on that attribute, and adds nothing. */
  loss: Preference;
  /** The items that have both gains and the loss, and meet all preferences on other attributes. */
  count: number;
}

export function tradeOffs(unplaced: Catalog, state: State, options: Options = {}): TradeOff[] {
  const round = roundOf(unplaced, state, checkOptions(unplaced, options));
  const {
    catalog,
    terms,
    available,
    candidates: [best],
  } = round;
  if (best === undefined || terms.length === 0) return [];
  const statedOn = ({ name }: NumberAttribute) => state.preferences.filter(({ attribute }) => attribute === name);
  const isKnown = ({ attribute }: { attribute: NumberAttribute }) =>
    attribute.schema.better !== undefined || statedOn(attribute).length > 0;
  const scales = attributesThatMatter(catalog, state.preferences)
    .filter((one): one is NumberAttribute => one.kind === 'number' && !one.schema.minor && one.codes[best] !== UNKNOWN)
    .map((attribute) => ({
      attribute,
      stated: statedOn(attribute),
      sign: signOf(statedOn(attribute), leaningOf(catalog, attribute)),
    }))
    .filter(({ sign }) => sign !== 0)
    // A direction that is only guessed from prices serves where too few are known.
    .filter((scale, _, all) => isKnown(scale) || all.filter(isKnown).length < 3)
    .sort((a, b) => Math.sign(b.stated.length) - Math.sign(a.stated.length))
    .slice(0, MOST_SCALES);

  // Three bits for each scale: better than the best match, worse, and whether it misses a preference there.
  const rows = rowsMeeting(
    available,
    terms.filter((term) => !scales.some(({ attribute }) => attribute === term.attribute)),
  );
  const patterns = new Uint16Array(rows.length);
  scales.forEach(({ attribute, sign }, place) => {
    const own = terms.filter((term) => term.attribute === attribute);
    const bits = new Uint16Array(attribute.counts.length).map((_, code) => {
      const side = code === UNKNOWN ? 0 : sign * (code - attribute.codes[best]!);
      return (
        (Number(side > 0) | (Number(side < 0) << 1) | (Number(own.some(({ met }) => !met[code])) << 2)) << (3 * place)
      );
    });
    for (let at = 0; at < rows.length; at++) patterns[at]! |= bits[attribute.codes[rows[at]!]!]!;
  });
  const tally = new Map<number, number>();
  for (const pattern of patterns) tally.set(pattern, (tally.get(pattern) ?? 0) + 1);

  const places = [...scales.keys()];
  const offers = places.flatMap((loss) =>
    places.flatMap((a) =>
      places
        .filter((b) => a < b && ![a, b].includes(loss))
        .map((b) => {
          const needed = (1 << (3 * a)) | (1 << (3 * b)) | (2 << (3 * loss));
          const missed = places.reduce((bits, place) => (place === loss ? bits : bits | (4 << (3 * place))), 0);
          const holds = (pattern: number) => (pattern & (needed | missed)) === needed;
          const support = [...tally].reduce((sum, [pattern, count]) => (holds(pattern) ? sum + count : sum), 0);
          return { gains: [a, b], loss, holds, support };
        }),
    ),
  );
  const { id: from, variantIndex } = catalog.refOf(best);
  const beyond = (place: number, side: number): Preference => {
    const { attribute, sign } = scales[place]!;
    const origin = { from, ...(variantIndex !== undefined && { fromVariant: variantIndex }) };
    return {
      attribute: attribute.name,
      op: sign * side > 0 ? 'above' : 'below',
      value: writeAmount(attribute, amountOf(attribute, best)),
      ...origin,
    };
  };
  return offers
    .filter(({ support, loss }) => support > 0 && !scales[loss]!.stated.some(isMust))
    .sort((a, b) => b.support - a.support)
    .filter((offer, at, all) => all.findIndex(({ loss }) => loss === offer.loss) === at)
    .filter((offer, at, all) => all.findIndex(({ gains }) => `${gains}` === `${offer.gains}`) === at)
    .slice(0, MOST_TRADE_OFFS)
    .map(({ gains, loss, holds }) => ({
      gains: gains.map((place) => beyond(place, 1)),
      loss: beyond(loss, -1),
      count: catalog.rows.countItems(rows.filter((_, at) => holds(patterns[at]!))),
    }));
}

/** 1 where higher is better for this visitor, -1 where lower is, and 0 where neither is known. */
export function signOf(stated: readonly Preference[], leaning: 'lower' | 'higher' | undefined): number {
  const signs = new Set(
    stated.map(({ op }) => (/^(above|atLeast|highest)$/.test(op) ? 1 : /^(below|atMost|lowest)$/.test(op) ? -1 : 0)),
  );
  return signs.size > 1 ? 0 : ([...signs][0] ?? (leaning ? (leaning === 'higher' ? 1 : -1) : 0));
}

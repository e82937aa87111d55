import { amountOf, type NumberAttribute, UNKNOWN, writeAmount } from '../catalog/attribute.js';
import type { Catalog } from '../catalog/catalog.js';
import { isMust, type Preference } from '../preferences/preference.js';
import type { Ranking } from '../ranking/ranking.js';
import { type Test, testsOf } from '../ranking/terms.js';
import { attributesThatMatter } from '../ranking/ties.js';
import { withScratch } from '../scratch.js';
import type { State } from '../state/state.js';
import { leaningOf } from '../suggesting/leaning.js';
import { checkOptions, type Options } from './options.js';
import { rankingOf } from './round.js';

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

export function tradeOffs(catalog: Catalog, state: State, options: Options = {}): TradeOff[] {
  return withScratch(() => tradeOffsOf(rankingOf(catalog, state, checkOptions(catalog, options)), state));
}

function tradeOffsOf({ catalog, terms, available, candidates: [best] }: Ranking, state: State): TradeOff[] {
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
  const places = [...scales.keys()];
  const [gains, losses] = [1, -1].map((side) =>
    testsOf(
      catalog,
      places.map((place) => beyond(place, side)),
    ),
  ) as [Test[], Test[]];
  const termsOn = (place: number) => terms.filter(({ attribute }) => attribute === scales[place]!.attribute);
  const rest = available.where(terms.filter((term) => !scales.some(({ attribute }) => attribute === term.attribute)));
  const offers = places
    .filter((loss) => !scales[loss]!.stated.some(isMust))
    .flatMap((loss) =>
      withScratch(() => {
        const others = places.filter((place) => place !== loss);
        const giving = rest.where([...others.flatMap(termsOn), losses[loss]!]);
        return others.flatMap((a, at) => {
          const gaining = giving.where([gains[a]!]);
          return others.slice(at + 1).map((b) => ({ gains: [a, b], loss, count: gaining.where([gains[b]!]).count() }));
        });
      }),
    );
  return offers
    .filter(({ count }) => count > 0)
    .sort((a, b) => b.count - a.count)
    .filter((offer, at, all) => all.findIndex(({ loss }) => loss === offer.loss) === at)
    .filter((offer, at, all) => all.findIndex(({ gains }) => `${gains}` === `${offer.gains}`) === at)
    .slice(0, MOST_TRADE_OFFS)
    .map(({ gains, loss, count }) => ({
      gains: gains.map((place) => beyond(place, 1)),
      loss: beyond(loss, -1),
      count,
    }));
}

/** 1 where higher is better for this visitor, -1 where lower is, and 0 where neither is known. */
export function signOf(stated: readonly Preference[], leaning: 'lower' | 'higher' | undefined): number {
  const signs = new Set(
    stated.map(({ op }) => (/^(above|atLeast|highest)$/.test(op) ? 1 : /^(below|atMost|lowest)$/.test(op) ? -1 : 0)),
  );
  return signs.size > 1 ? 0 : ([...signs][0] ?? (leaning ? (leaning === 'higher' ? 1 : -1) : 0));
}

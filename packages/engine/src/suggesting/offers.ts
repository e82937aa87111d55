import { type Attribute, type NumberAttribute, writeAmount } from '../catalog/attribute.js';
import type { Catalog } from '../catalog/catalog.js';
import { roundTo, roundUnit } from '../catalog/scale.js';
import type { Preference } from '../preferences/preference.js';
import { openBeliefs, uniformChances } from './beliefs.js';
import { Envelope, stakesOf } from './envelope.js';
import { slotPreference } from './hidden.js';
import { isContrary } from './leaning.js';
import type { Round, Suggested } from './strategy.js';

export const MOST_REASONS = 3;

interface Offer {
  reason: Preference;
  chance: number;
  /** Against what nearly everyone wants, such as a higher price. */
  contrary: boolean;
}

/** A row with its chance to meet a hidden preference that no rival does, and the likeliest of those as its reasons. */
export function suggestedOver(catalog: Catalog, rivals: Envelope, row: number, only?: Attribute): Suggested {
  const reasons = [...amountOffers(catalog, rivals, row), ...labelOffers(rivals, row)]
    .filter(({ reason, chance }) => chance > 0 && (!only || reason.attribute === only.name))
    .sort((a, b) => Number(a.contrary) - Number(b.contrary) || b.chance - a.chance)
    .filter(({ contrary }, place) => place === 0 || !contrary)
    .slice(0, MOST_REASONS)
    .map(({ reason }) => reason);
  return { row, score: 1 - rivals.chanceOfNone(row), reasons };
}

/** For strategies that pick without beliefs: what a row offers over the candidates, on one attribute or on any. */
export function explainer(round: Round): (row: number, only?: Attribute) => Suggested {
  const candidates = new Envelope(stakesOf(openBeliefs(round, uniformChances)), round.candidates);
  return (row, only) => suggestedOver(round.catalog, candidates, row, only);
}

function amountOffers(catalog: Catalog, rivals: Envelope, row: number): Offer[] {
  return rivals.stakes.numbers.flatMap(({ attribute }, at) => {
    const { amounts, codes } = attribute;
    const code = codes[row]!;
    const [below, above] = [rivals.chanceBelow(at, code), rivals.chanceAbove(at, code)];
    if (below + above === 0) return [];
    const isLower = below >= above;
    const nearest = amounts[(isLower ? rivals.least : rivals.greatest)[at]!] ?? NaN;
    const rival = Number.isNaN(nearest) ? (isLower ? Infinity : -Infinity) : nearest;
    const contrary = isContrary(catalog, attribute, isLower);
    return { reason: boundBetween(attribute, amounts[code]!, rival), chance: Math.max(below, above), contrary };
  });
}

function labelOffers(rivals: Envelope, row: number): Offer[] {
  return rivals.stakes.labelled.flatMap(({ attribute, chances }, at) =>
    attribute.holds
      .at(attribute.codes[row]!)
      .filter((label) => !rivals.holds(at, label))
      .map((label) => ({
        reason: slotPreference(attribute, label),
        chance: chances[label]!,
        contrary: attribute.labels[label] === false,
      })),
  );
}

/** A round bound that `amount` meets and `rival` does not. */
function boundBetween(attribute: NumberAttribute, amount: number, rival: number): Preference {
  const { scale, type, name } = attribute;
  const isLower = amount < rival;
  const unit = roundUnit(Math.min(scale.spread / 20, Math.abs(rival - amount) / 2), type);
  const bound = scale.discrete ? amount : roundTo(amount, unit, isLower ? Math.ceil : Math.floor);
  const separates = isLower ? amount <= bound && bound < rival : amount >= bound && bound > rival;
  return {
    attribute: name,
    op: isLower ? 'atMost' : 'atLeast',
    value: writeAmount(attribute, separates ? bound : amount),
  };
}

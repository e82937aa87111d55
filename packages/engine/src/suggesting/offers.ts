import { type Attribute, type NumberAttribute, UNKNOWN, writeAmount } from '../catalog/attribute.js';
import type { Catalog } from '../catalog/catalog.js';
import { roundTo, roundUnit } from '../catalog/scale.js';
import type { Preference } from '../preferences/preference.js';
import { type Belief, chanceBetween, openBeliefs, uniformChances } from './beliefs.js';
import { slotPreference } from './hidden.js';
import { leaningOf } from './leaning.js';
import type { Round, Suggested } from './strategy.js';

export const MOST_REASONS = 3;

/** What some rival rows hold of one attribute, from which follows what another value offers over them all. */
export class Envelope {
  readonly #belief: Belief;
  readonly #held = new Set<number>();
  #least = Infinity;
  #greatest = -Infinity;

  constructor(belief: Belief, rivals: Iterable<number>) {
    this.#belief = belief;
    const { attribute } = belief;
    for (const rival of rivals) {
      const code = attribute.codes[rival]!;
      if (attribute.kind !== 'number') for (const label of attribute.holds[code]!) this.#held.add(label);
      else if (code !== UNKNOWN) {
        this.#least = Math.min(this.#least, attribute.amounts[code]!);
        this.#greatest = Math.max(this.#greatest, attribute.amounts[code]!);
      }
    }
  }

  /** The chance that the visitor holds no preference on the attribute that this code meets and no rival does. */
  chanceOfNone(code: number): number {
    const { attribute, chances } = this.#belief;
    if (attribute.kind === 'number') {
      const amount = attribute.amounts[code]!;
      const lower = amount < this.#least ? chanceBetween(attribute, chances, amount, this.#least) : 0;
      const higher = amount > this.#greatest ? chanceBetween(attribute, chances, amount, this.#greatest) : 0;
      return 1 - (lower + higher);
    }
    let none = 1;
    for (const label of attribute.holds[code]!) if (!this.#held.has(label)) none *= 1 - chances[label]!;
    return none;
  }

  /** Those preferences, each with its chance. */
  offers(code: number): [Preference, number][] {
    const { attribute, chances } = this.#belief;
    if (attribute.kind !== 'number') {
      const labels = attribute.holds[code]!.filter((label) => !this.#held.has(label));
      return labels.map((label) => [slotPreference(attribute, label), chances[label]!]);
    }
    const amount = attribute.amounts[code]!;
    const rivals = [amount < this.#least && this.#least, amount > this.#greatest && this.#greatest];
    return rivals
      .filter((rival) => rival !== false)
      .map((rival): [Preference, number] => [
        boundBetween(attribute, amount, rival),
        chanceBetween(attribute, chances, amount, rival),
      ])
      .sort((a, b) => b[1] - a[1])
      .slice(0, 1);
  }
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

/** The likeliest hidden preferences that a row meets and none of its rivals does. */
export function reasonsAgainst(
  catalog: Catalog,
  beliefs: readonly Belief[],
  row: number,
  rivals: Iterable<number>,
): Preference[] {
  const againstBetter = ({ attribute }: Belief, { op }: Preference) =>
    op ===
    { lower: 'atLeast', higher: 'atMost', none: '' }[
      (attribute.kind === 'number' && leaningOf(catalog, attribute)) || 'none'
    ];
  return beliefs
    .flatMap((belief) =>
      new Envelope(belief, rivals).offers(belief.attribute.codes[row]!).map(([reason, chance]) => ({
        reason,
        chance,
        unlikely: againstBetter(belief, reason) || reason.value === false,
      })),
    )
    .filter(({ chance }) => chance > 0)
    .sort((a, b) => Number(a.unlikely) - Number(b.unlikely) || b.chance - a.chance)
    .filter(({ unlikely }, place) => place === 0 || !unlikely) // "A higher price" is a reason only if there is no other.
    .slice(0, MOST_REASONS)
    .map(({ reason }) => reason);
}

/** For strategies that pick without beliefs: what a row offers over the candidates, on one attribute or on any. */
export function explainer(round: Round): (row: number, only?: Attribute) => Suggested {
  const { catalog, candidates } = round;
  const beliefs = openBeliefs(round, uniformChances);
  return (row, only) => {
    const none = beliefs.reduce(
      (product, belief) => product * new Envelope(belief, candidates).chanceOfNone(belief.attribute.codes[row]!),
      1,
    );
    const asked = beliefs.filter(({ attribute }) => attribute === (only ?? attribute));
    return { row, score: 1 - none, reasons: reasonsAgainst(catalog, asked, row, candidates) };
  };
}

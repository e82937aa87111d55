import type {
  Difference,
  Item,
  Op,
  Opening,
  Preference,
  ResolvedAttribute,
  ResolvedSchema,
  View,
} from '@pref-search/engine';
import { capitalize, Formats, inSentence, isYear, WEEKDAYS } from './formats.js';
import { messages } from './messages.js';

export type BoundOp = keyof typeof messages.bounds.amount;

/** Puts the engine's facts about one catalog into words. */
export class Words {
  readonly format: Formats;
  readonly nouns: string;
  readonly #schema: ResolvedSchema;

  constructor(schema: ResolvedSchema, locale: string) {
    this.#schema = schema;
    this.format = new Formats(locale);
    this.nouns = (schema.noun ?? messages.noun)[1];
  }

  attribute(name: string): ResolvedAttribute {
    // A profile may hold preferences on attributes that the catalog has since lost.
    return Object.hasOwn(this.#schema.attributes, name)
      ? this.#schema.attributes[name]!
      : { type: 'category', label: name };
  }

  /** "2,930 homes" */
  count(items: number): string {
    return `${this.format.number(items)} ${(this.#schema.noun ?? messages.noun)[items === 1 ? 0 : 1]}`;
  }

  /** "8 meet everything" */
  fullMatches({ fullMatches }: View): string {
    if (fullMatches === 0) return messages.noneMeetsEverything;
    return messages.meetEverything(this.format.number(fullMatches), fullMatches === 1);
  }

  value(name: string, value: Item['values'][string]): string {
    if (value === null) return messages.notStated;
    const parts = [value].flat().map((one) => this.format.value(this.attribute(name), one));
    return parts.length > 0 ? parts.join(', ') : messages.none;
  }

  /** A value that can stand alone: "$215,000", "Bedrooms 3". */
  fact(name: string, value: Item['values'][string]): string {
    const { type, currency, unit, label } = this.attribute(name);
    const speaksForItself = value !== null && (currency ?? unit ?? ['category', 'date', 'set'].includes(type));
    return speaksForItself ? this.value(name, value) : `${label} ${this.value(name, value)}`;
  }

  /** The item's first few values. */
  facts({ values }: Item, names = Object.keys(values)): string {
    const stated = names.filter((name) => values[name] !== null && this.attribute(name).type !== 'hours');
    return stated
      .slice(0, 3)
      .map((name) => this.fact(name, values[name]!))
      .join(' · ');
  }

  /** The item's title, or where it has none, its first values. */
  title(item: Item, names?: string[]): string {
    const noun = capitalize((this.#schema.noun ?? messages.noun)[0]);
    return item.title ?? (this.facts(item, names) || messages.untitled(noun, item.id));
  }

  /** "Open until 10:00 PM", "Opens Tue 11:30 AM" */
  opening({ open, at, until }: Opening): string {
    if (until === undefined) return open ? messages.alwaysOpen : messages.closed;
    const [day, clock] = until.split(' ') as [string, string];
    const daysAhead = (WEEKDAYS.indexOf(day) - WEEKDAYS.indexOf(at.slice(0, 2)) + 7) % 7;
    // Closing time tonight needs no day, even after midnight.
    const isSoon = clock > at.slice(3) ? daysAhead === 0 : open && daysAhead === 1;
    return (open ? messages.openUntil : messages.opens)(this.format.week(isSoon ? clock : until));
  }

  /** The words for lower and higher on a scale: "cheaper", "pricier". */
  comparatives(name: string): readonly string[] {
    const attribute = this.attribute(name);
    if (attribute.type === 'ordinal' && attribute.better === 'higher')
      return attribute.comparatives ?? messages.comparatives.quality;
    const isCount = attribute.type === 'number' && !attribute.unit && /[^su]s$/.test(attribute.label);
    return attribute.comparatives ?? messages.comparatives[isCount ? 'count' : scaleOf(attribute)];
  }

  bound(name: string, op: BoundOp): string {
    const attribute = this.attribute(name);
    return messages.bounds[attribute.type === 'ordinal' ? 'rank' : isYear(attribute) ? 'moment' : scaleOf(attribute)][
      op
    ];
  }

  /** A preference without its attribute: "under $200,000". */
  condition({ attribute: name, op, value = [] }: Preference): string {
    const values = [value].flat().map((one) => this.value(name, one));
    const [all, either] = [this.format.list(values), this.format.list(values, 'disjunction')];
    if (op === 'openAt')
      return inSentence(values.length === 0 || value === 'now' ? messages.openNow : messages.openAt(all));
    if (op === 'any') return inSentence(messages.indifferent);
    if (op === 'lowest' || op === 'highest') return messages.ends[scaleOf(this.attribute(name))][op];
    const named: Partial<Record<Op, string>> = {
      is: either,
      isNot: messages.not(either),
      has: all,
      lacks: messages.without(either),
    };
    return named[op] ?? `${this.bound(name, op as BoundOp)} ${all}`;
  }

  /** "Price under $200,000", "Style: Two story", "Fireplace" */
  preference(preference: Preference): string {
    const { label, type } = this.attribute(preference.attribute);
    const { op, value } = preference;
    if (op === 'openAt' || (this.isMainSet(preference.attribute) && op !== 'any'))
      return capitalize(this.condition(preference));
    if (type === 'boolean' && op === 'is' && typeof value === 'boolean') {
      return value ? label : capitalize(messages.without(inSentence(label)));
    }
    const needsColon = op === 'is' || op === 'isNot' || op === 'any' || type === 'set';
    return `${label}${needsColon ? ':' : ''} ${this.condition(preference)}`;
  }

  /** "$4,000 over". Nothing where the value is the very one that a strict bound leaves out. */
  miss(name: string, by: number): string | undefined {
    const attribute = this.attribute(name);
    const sides = isYear(attribute) ? messages.misses.moment : messages.misses[scaleOf(attribute)];
    return by === 0 ? undefined : `${this.format.gap(attribute, by)} ${sides[Number(by > 0)]}`;
  }

  /** How an item differs from another: "400 sq ft more living area", "12 years older", "no fireplace". */
  difference({ attribute: name, by, labels }: Difference, { values }: Item): string {
    const attribute = this.attribute(name);
    const label = inSentence(attribute.label);
    const value = values[name] ?? null;
    if (labels && Array.isArray(value)) {
      const held = value.map((one) => String(one).toLowerCase());
      return labels
        .map((one) => (held.includes(String(one).toLowerCase()) ? one : messages.without(`${one}`)))
        .join(', ');
    }
    if (attribute.type === 'boolean' && value !== null) return value ? label : messages.without(label);
    if (!by) return `${label}${value === null ? '' : ':'} ${this.value(name, value)}`;

    const side = Number(by > 0);
    const [gap, comparative] = [this.format.gap(attribute, by), this.comparatives(name)[side]];
    const moreOrLess = messages.comparatives.quantity[side];
    if (name === this.price) return `${gap} ${moreOrLess}`;
    if (scaleOf(attribute) === 'moment') return `${label} ${gap} ${comparative}`;
    if (!attribute.unit && !attribute.currency && !isYear(attribute)) {
      return `${comparative} ${label} (${this.value(name, value)})`;
    }
    return attribute.comparatives ? `${gap} ${comparative}` : `${gap} ${moreOrLess} ${label}`;
  }

  /** The labels of a catalog's first set speak for themselves. Those of further sets need theirs named. */
  isMainSet(name: string): boolean {
    return Object.keys(this.#schema.attributes).find((one) => this.attribute(one).type === 'set') === name;
  }

  /** The attribute that says what an item costs, so that "$6,000 more" needs no label. */
  get price(): string | undefined {
    const priced = Object.entries(this.#schema.attributes).find(
      ([, { currency, comparatives }]) => currency ?? comparatives?.[0] === 'cheaper',
    );
    return priced?.[0];
  }
}

function scaleOf({ type }: ResolvedAttribute): 'moment' | 'amount' {
  return type === 'time' || type === 'date' ? 'moment' : 'amount';
}

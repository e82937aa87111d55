import {
  type Difference,
  isPrice,
  type Item,
  type Op,
  type Opening,
  type Preference,
  type ResolvedAttribute,
  type ResolvedSchema,
  type View,
} from '@pref-search/engine';
import { capitalize, Formats, isYear, WEEKDAYS } from './formats.js';
import type { Language, Say } from './language.js';

export type BoundOp = 'below' | 'atMost' | 'above' | 'atLeast' | 'around';

/** Puts the engine's facts about one catalog into words. */
export class Words {
  readonly format: Formats;
  readonly say: Say;
  readonly #schema: ResolvedSchema;

  constructor(
    schema: ResolvedSchema,
    readonly language: Language,
  ) {
    const { labels } = language.wording;
    const attributes = Object.entries(schema.attributes).map(([name, one]) => [
      name,
      { ...one, label: translated(labels, name) ?? one.label },
    ]);
    this.#schema = { ...schema, attributes: Object.fromEntries(attributes) };
    this.format = new Formats(language);
    this.say = language.say;
  }

  /** A label in the middle of a sentence. "RAM" and German nouns keep their capitals. */
  inSentence(label: string): string {
    return this.language.locale.startsWith('de')
      ? label
      : label.replace(/^\p{Lu}(?=\p{Ll})/u, (first) => first.toLowerCase());
  }

  attribute(name: string): ResolvedAttribute {
    // A profile may hold preferences on attributes that the catalog has since lost.
    return Object.hasOwn(this.#schema.attributes, name)
      ? this.#schema.attributes[name]!
      : { type: 'category', label: name };
  }

  /** "2,930 homes" */
  count(items: number): string {
    const noun = this.language.own.count === undefined ? this.#schema.noun?.[items === 1 ? 0 : 1] : undefined;
    return noun ? `${this.format.number(items)} ${noun}` : this.say.count(items);
  }

  /** "8 meet everything" */
  fullMatches({ fullMatches }: View): string {
    if (fullMatches === 0) return this.say.noneMeetsEverything;
    return this.say.meetEverything(fullMatches);
  }

  value(name: string, value: Item['values'][string]): string {
    if (value === null) return this.say.notStated;
    const parts = [value]
      .flat()
      .map(
        (one) => translated(this.language.wording.values, String(one)) ?? this.format.value(this.attribute(name), one),
      );
    return parts.length > 0 ? parts.join(', ') : this.say.none;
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
    return item.title ?? (this.facts(item, names) || this.say.untitled(item.id));
  }

  /** "Open until 10:00 PM", "Opens Tue 11:30 AM" */
  opening({ open, at, until }: Opening): string {
    if (until === undefined) return open ? this.say.alwaysOpen : this.say.closed;
    const [day, clock] = until.split(' ') as [string, string];
    const daysAhead = (WEEKDAYS.indexOf(day) - WEEKDAYS.indexOf(at.slice(0, 2)) + 7) % 7;
    // Closing time tonight needs no day, even after midnight.
    const isSoon = clock > at.slice(3) ? daysAhead === 0 : open && daysAhead === 1;
    return (open ? this.say.openUntil : this.say.opens)(this.format.week(isSoon ? clock : until));
  }

  /** The words for lower and higher on a scale: "cheaper", "pricier". */
  comparatives(name: string): readonly string[] {
    const attribute = this.attribute(name);
    const { type, unit, label, better, comparatives } = attribute;
    const isCount = type === 'number' && !unit && /[^su]s$/.test(label);
    const usual =
      type === 'ordinal' && better === 'higher'
        ? ['worse', 'better']
        : isMoment(attribute)
          ? ['earlier', 'later']
          : isCount
            ? ['fewer', 'more']
            : ['lower', 'higher'];
    return (comparatives ?? usual).map((word) => translated(this.say, word) ?? word);
  }

  /** "cheaper", or where the comparative does not say of what, "more bedrooms". */
  comparative(name: string, side: number): string {
    const { label, unit, comparatives } = this.attribute(name);
    const word = unit && !comparatives ? [this.say.less, this.say.more][side]! : this.comparatives(name)[side]!;
    return comparatives ? word : this.say.compared(this.inSentence(label), word);
  }

  bound(name: string, op: BoundOp, value = ''): string {
    const attribute = this.attribute(name);
    const isRank = attribute.type === 'ordinal' && (op === 'below' || op === 'above');
    return this.say[
      isRank ? (`${op}Rank` as const) : isMoment(attribute) || isYear(attribute) ? (`${op}Moment` as const) : op
    ](value).trim();
  }

  /** A preference without its attribute: "under $200,000". */
  condition({ attribute: name, op, value = [] }: Preference): string {
    const values = [value].flat().map((one) => this.value(name, one));
    const [all, either] = [this.format.list(values), this.format.list(values, 'disjunction')];
    if (op === 'openAt')
      return this.inSentence(values.length === 0 || value === 'now' ? this.say.openNow : this.say.openAt(all));
    if (op === 'any') return this.inSentence(this.say.indifferent);
    if (op === 'matches') return this.say.quoted(String(value));
    if (op === 'lowest' || op === 'highest')
      return this.say[isMoment(this.attribute(name)) ? (op === 'lowest' ? 'earliest' : 'latest') : op];
    const named: Partial<Record<Op, string>> = {
      is: either,
      isNot: this.say.not(either),
      has: all,
      lacks: this.say.without(either),
    };
    return named[op] ?? this.bound(name, op as BoundOp, all);
  }

  /** "Price under $200,000", "Style: Two story", "Fireplace" */
  preference(preference: Preference): string {
    const { label, type } = this.attribute(preference.attribute);
    const { op, value } = preference;
    if (op === 'openAt' || op === 'matches' || (this.isMainSet(preference.attribute) && op !== 'any'))
      return capitalize(this.condition(preference));
    if (type === 'boolean' && op === 'is' && typeof value === 'boolean') {
      return value ? label : capitalize(this.say.without(this.inSentence(label)));
    }
    const needsColon = op === 'is' || op === 'isNot' || op === 'any' || type === 'set';
    return `${label}${needsColon ? ':' : ''} ${this.condition(preference)}`;
  }

  /** "$4,000 over". Nothing where the value is the very one that a strict bound leaves out. */
  miss(name: string, by: number): string | undefined {
    const attribute = this.attribute(name);
    const { early, late, short, over } = this.say;
    const sides = isYear(attribute) || isMoment(attribute) ? [early, late] : [short, over];
    return by === 0 ? undefined : sides[Number(by > 0)]!(this.format.gap(attribute, by));
  }

  /** How an item differs from another: "400 sq ft more living area", "12 years older", "no fireplace". */
  difference({ attribute: name, by, labels }: Difference, { values }: Item): string {
    const attribute = this.attribute(name);
    const label = this.inSentence(attribute.label);
    const value = values[name] ?? null;
    if (labels && Array.isArray(value)) {
      const held = value.map((one) => String(one).toLowerCase());
      return labels
        .map((one) =>
          held.includes(String(one).toLowerCase()) ? this.value(name, one) : this.say.without(this.value(name, one)),
        )
        .join(', ');
    }
    if (attribute.type === 'boolean' && value !== null) return value ? label : this.say.without(label);
    if (!by) return `${label}${value === null ? '' : ':'} ${this.value(name, value)}`;

    const side = Number(by > 0);
    const [gap, comparative] = [this.format.gap(attribute, by), this.comparatives(name)[side]!];
    const moreOrLess = side ? this.say.more : this.say.less;
    if (name === this.price) return this.say.gap(gap, moreOrLess);
    if (isMoment(attribute)) return this.say.comparedInTime(label, comparative, gap);
    if (!attribute.unit && !attribute.currency && !isYear(attribute))
      return this.say.comparedTo(label, comparative, this.value(name, value));
    return attribute.comparatives ? this.say.gap(gap, comparative) : this.say.comparedBy(label, moreOrLess, gap);
  }

  /** The labels of a catalog's first set speak for themselves. Those of further sets need theirs named. */
  isMainSet(name: string): boolean {
    return Object.keys(this.#schema.attributes).find((one) => this.attribute(one).type === 'set') === name;
  }

  /** The attribute that says what an item costs, so that "$6,000 more" needs no label. */
  get price(): string | undefined {
    return Object.keys(this.#schema.attributes).find((name) => isPrice(this.attribute(name)));
  }
}

function isMoment({ type }: ResolvedAttribute): boolean {
  return type === 'time' || type === 'date';
}

function translated(table: object = {}, key: string): string | undefined {
  const text: unknown = Object.hasOwn(table, key) && table[key as keyof typeof table];
  return typeof text === 'string' ? text : undefined;
}

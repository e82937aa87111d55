import { type Attribute, type NumberAttribute, writeAmount } from '../catalog/attribute.js';
import type { Catalog } from '../catalog/catalog.js';
import { fold } from '../catalog/fold.js';
import type { Value } from '../catalog/schema.js';
import { type Op, type Preference, valuesOf } from '../preferences/preference.js';
import type { Piece } from './pieces.js';
import { amountOn, isScale, likeliestScale, priceOf } from './scales.js';
import type { Meaning } from './vocabulary.js';

const BOUNDS: Meaning[] = ['below', 'atMost', 'above', 'atLeast', 'around'];
const PARTS_OF_THE_DAY: Partial<Record<Meaning, [Op, string][]>> = {
  morning: [['below', '12:00']],
  afternoon: [
    ['atLeast', '12:00'],
    ['below', '18:00'],
  ],
  evening: [['atLeast', '18:00']],
};
const OPPOSITES: Partial<Record<Op, Op>> = {
  below: 'atLeast',
  atMost: 'above',
  above: 'atMost',
  atLeast: 'below',
  is: 'isNot',
  around: 'isNot',
  has: 'lacks',
};

/** The next piece to one side that is more than a filler. */
export function nearest(pieces: Piece[], from: number, step: 1 | -1): Piece | undefined {
  let at = from + step;
  while (pieces[at]?.meaning === 'filler') at += step;
  return pieces[at];
}

/** Joins the pieces of a text into preferences, and marks those that it has used. */
export class Reading {
  readonly #found: { at: number; preference: Preference }[] = [];

  constructor(
    readonly catalog: Catalog,
    readonly pieces: Piece[],
  ) {}

  preferences(): Preference[] {
    // Figures go first, since they claim the names beside them.
    for (const read of [this.#figure, this.#value, this.#word])
      for (const piece of this.pieces) if (!piece.used) read.call(this, piece);
    return this.#found.sort((a, b) => a.at - b.at).map(({ preference }) => preference);
  }

  #beside(piece: Piece | undefined, step: 1 | -1): Piece | undefined {
    return piece && nearest(this.pieces, this.pieces.indexOf(piece), step);
  }

  /** Takes the piece to one side if it has one of the meanings. */
  #take(piece: Piece | undefined, step: 1 | -1, ...meanings: Meaning[]): Piece | undefined {
    const other = this.#beside(piece, step);
    return other?.meaning && !other.used && meanings.includes(other.meaning)
      ? Object.assign(other, { used: true })
      : undefined;
  }

  /** `first` is where the phrase starts, so that a "no" or a "must" before it can be seen. */
  #add(first: Piece, { name }: Attribute, op: Op, value?: Value | Value[]): void {
    const isYesOrNo = typeof value === 'boolean';
    const not = (isYesOrNo || OPPOSITES[op]) && this.#take(first, -1, 'not');
    const must = this.#take(not || first, -1, 'must');
    const said =
      not && isYesOrNo
        ? { op, value: !value }
        : { op: not ? OPPOSITES[op]! : op, ...(value !== undefined && { value }) };
    this.#found.push({
      at: this.pieces.indexOf(first),
      preference: { attribute: name, ...said, ...(must && { strength: 'must' }) },
    });
  }

  #figure(low: Piece): void {
    if (!low.figure) return;
    const link = this.#beside(low, 1);
    const isLinked =
      link?.meaning === 'to' ||
      link?.meaning === 'or' ||
      (link?.meaning === 'and' && this.#beside(low, -1)?.meaning === 'between');
    const high = isLinked && this.#beside(link, 1)?.figure ? this.#beside(link, 1)! : low;
    const [opener, next] = [this.#beside(low, -1), this.pieces[this.pieces.indexOf(high) + 1]];
    const bound = opener?.meaning && [...BOUNDS, 'between', 'from'].includes(opener.meaning) ? opener : undefined;
    const after = next?.meaning === 'orMore' || next?.meaning === 'orLess' ? this.#beside(next, 1) : next;
    const figure = high.figure!;

    const named = (piece: Piece | undefined) =>
      piece?.used ? undefined : piece?.names.filter(isScale).find((scale) => amountOn(scale, figure) !== undefined);
    // In "built after 1990 bedrooms over 3" each name opens its own phrase.
    const opensAnother =
      named(this.#beside(bound ?? low, -1)) && BOUNDS.includes(this.#beside(after, 1)?.meaning as Meaning);
    const isCount = figure.kind !== 'money' && figure.scale === 1;
    const name = [
      isCount && !opensAnother ? after : undefined,
      this.#beside(bound ?? low, -1),
      this.#beside(high, 1),
    ].find((piece, place) => named(piece) && (place < 2 || figure.unit));
    const scale =
      named(name) ??
      (bound ||
      high !== low ||
      after !== next ||
      figure.unit ||
      figure.kind !== 'plain' ||
      figure.scale > 1 ||
      figure.amount >= 1000
        ? likeliestScale(this.catalog, figure)
        : undefined);
    if (!scale || (low.values.length > 0 && !bound && !name)) return;
    for (const piece of [low, high, bound, name]) if (piece) piece.used = true;

    const first = [name, bound, low]
      .filter((piece) => piece !== undefined)
      .sort((a, b) => this.pieces.indexOf(a) - this.pieces.indexOf(b))[0]!;
    const write = (amount: number) => writeAmount(scale, amountOn(scale, { ...figure, amount })!);
    if (high !== low) {
      const least =
        low.figure.amount *
        (low.figure.scale === 1 && low.figure.amount * figure.scale <= figure.amount ? figure.scale : 1);
      const start =
        figure.kind === 'time' && low.figure.kind === 'plain'
          ? (least + (least * 60 + 720 < figure.amount ? 12 : 0)) * 60
          : least;
      this.#add(first, scale, 'atLeast', write(start));
      const strength = this.#found.at(-1)!.preference.strength;
      this.#found.push({
        at: this.pieces.indexOf(high),
        preference: { attribute: scale.name, op: 'atMost', value: write(figure.amount), ...(strength && { strength }) },
      });
      return;
    }
    const last = name === after ? name : high;
    const trailing =
      this.#take(high, 1, 'orMore', 'orLess') ??
      (bound ? undefined : (this.#take(last, 1, 'orMore', 'orLess') ?? this.#closing(last)));
    this.#add(first, scale, opOf(trailing ?? bound) ?? this.#plainOp(scale), write(figure.amount));
  }

  /** "200k max": a bound that nothing follows belongs to what is before it. */
  #closing(last: Piece | undefined): Piece | undefined {
    const following = this.#beside(this.#beside(last, 1), 1);
    return following?.figure ? undefined : this.#take(last, 1, 'atMost', 'atLeast');
  }

  /** A bare price is a budget, a bare count is exact, and any other bare figure is rough. */
  #plainOp(scale: NumberAttribute): Op {
    return scale === priceOf(this.catalog) ? 'atMost' : scale.scale.discrete ? 'is' : 'around';
  }

  #value(piece: Piece): void {
    const opener = this.#beside(piece, -1);
    const bound = opener?.meaning && BOUNDS.includes(opener.meaning) ? opener : undefined;
    const neighbours = [this.#beside(piece, 1), this.#beside(bound ?? piece, -1)].filter(
      (other) => other && !other.used,
    );
    const nameOf = ({ attribute }: Piece['values'][number]) =>
      neighbours.find((other) => other!.names.includes(attribute));
    const reading =
      piece.values.find(nameOf) ?? (piece.meaning || piece.names.length > 0 ? undefined : piece.values[0]);
    if (!reading) return;
    const { attribute } = reading;
    const name = nameOf(reading);
    const values = [...reading.values];
    let last = piece;
    for (
      let other;
      this.#beside(last, 1)?.meaning === 'or' && (other = this.#beside(this.#beside(last, 1), 1));
      last = other
    ) {
      const more = other.values.find((one) => one.attribute === attribute);
      // "A pool or a deck" is not a wish for both, but "no pool or deck" is a wish for neither.
      if (!more || (attribute.kind === 'set' && opener?.meaning !== 'not')) break;
      values.push(...more.values);
      other.used = true;
    }
    for (const claimed of [
      piece,
      name,
      this.#beside(last, 1)?.names.includes(attribute) ? this.#beside(last, 1) : undefined,
    ])
      if (claimed) claimed.used = true;

    const isRank = attribute.kind === 'number' && values.length === 1;
    const ranked = isRank
      ? (this.#take(piece, 1, 'orMore', 'orLess') ??
        (name === this.#beside(piece, 1) ? this.#take(name, 1, 'orMore', 'orLess') : undefined) ??
        bound)
      : undefined;
    const first = [name, isRank ? bound : undefined, piece]
      .filter((one) => one !== undefined)
      .sort((a, b) => this.pieces.indexOf(a) - this.pieces.indexOf(b))[0]!;
    this.#add(
      first,
      attribute,
      opOf(ranked) ?? (attribute.kind === 'set' ? 'has' : 'is'),
      values.length > 1 ? values : values[0],
    );
    this.#joinAlternatives();
  }

  /** "Buick, Saab" asks for either. */
  #joinAlternatives(): void {
    const { preference: newer } = this.#found.at(-1)!;
    const older = this.#found.find(
      ({ preference }) =>
        preference !== newer && preference.attribute === newer.attribute && preference.op === 'is' && newer.op === 'is',
    );
    if (!older) return;
    older.preference.value = [...new Set([...valuesOf(older.preference), ...valuesOf(newer)])];
    this.#found.pop();
  }

  #word(piece: Piece): void {
    const say = (attribute: Attribute | undefined, op: Op, value?: Value, name?: Piece) => {
      if (!attribute) return;
      for (const claimed of [piece, name]) if (claimed) claimed.used = true;
      this.#add(piece, attribute, op, value);
    };
    const { meaning, names, text } = piece;
    const { attributes } = this.catalog;
    const isDenied = this.#beside(piece, -1)?.meaning === 'not';
    if (meaning === 'openNow')
      return say(
        attributes.find(({ schema }) => schema.type === 'hours'),
        'openAt',
        'now',
      );
    if (meaning === 'cheapest') return isDenied ? undefined : say(priceOf(this.catalog), 'lowest');
    const [name, flag] = [this.#beside(piece, 1), names.find(({ schema }) => schema.type === 'boolean')];
    if (flag) return say(flag, 'is', true);
    const counted = names.filter(isScale).find(({ scale }) => scale.discrete && scale.min === 0 && scale.max < 10);
    if (counted && !meaning) return say(counted, 'atLeast', 1);
    if (isDenied) return;
    const clock = attributes.find(({ schema }) => schema.type === 'time');
    if (clock && meaning && meaning in PARTS_OF_THE_DAY) {
      for (const [op, time] of PARTS_OF_THE_DAY[meaning]!) say(clock, op, time);
      return;
    }

    const scale = name?.used ? undefined : name?.names.find(({ kind }) => kind === 'number');
    if (scale && (meaning === 'lowest' || meaning === 'highest')) return say(scale, meaning, undefined, name);
    // "newest" and "new", where the schema says "newer".
    const stem = (word: string) => fold(word).replace(/(i?est|i?er|e|y)$/, '');
    const sideOn = ({ schema }: Attribute) => schema.comparatives?.findIndex((word) => stem(word) === stem(text)) ?? -1;
    const graded = [scale ?? [], attributes]
      .flat()
      .find((attribute) => attribute.kind === 'number' && sideOn(attribute) >= 0);
    if (graded)
      say(graded, sideOn(graded) === 0 ? 'lowest' : 'highest', undefined, graded === scale ? name : undefined);
    else if (meaning === 'lowest' || meaning === 'highest') {
      if (clock && /^(earl|late)/.test(text)) say(clock, meaning);
      else piece.meaning = undefined;
    } else if (meaning && meaning in PARTS_OF_THE_DAY) piece.meaning = undefined;
  }
}

function opOf(piece: Piece | undefined): Op | undefined {
  const meaning = piece?.meaning;
  return meaning === 'orMore' || meaning === 'from'
    ? 'atLeast'
    : meaning === 'orLess'
      ? 'atMost'
      : BOUNDS.includes(meaning!)
        ? (meaning as Op)
        : undefined;
}

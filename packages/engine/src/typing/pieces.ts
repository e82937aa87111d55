import { date } from '../catalog/types/date.js';
import { markOf, markOfLocale, valueOfFigure } from '../catalog/types/quantity.js';
import { time } from '../catalog/types/time.js';
import { isMoneySign, unitOf } from '../catalog/types/units.js';
import type { Catalog } from '../catalog/catalog.js';
import { testsOf } from '../ranking/terms.js';
import { type Entry, keyOf, tokensOf, type Wording, vocabularyOf } from './vocabulary.js';

/** A number as it was typed: in minutes for a time, and in days for a date. */
export interface Figure {
  amount: number;
  kind: 'plain' | 'money' | 'time' | 'date';
  unit?: string;
  /** What "k" or "million" multiplied it by. */
  scale: number;
}

/** A stretch of the typed text: a known phrase, a figure, or a word that is neither. */
export interface Piece extends Entry {
  text: string;
  figure?: Figure;
  used?: boolean;
}

const LONGEST_PHRASE = 8;
const MOST_OTHERS = 3;
const NUMBER_WORDS = 'zero one two three four five six seven eight nine ten'.split(' ');
const SCALES = new Map([
  ['k', 1e3],
  ['thousand', 1e3],
  ['grand', 1e3],
  ['million', 1e6],
  ['mio', 1e6],
]);
const MONTH =
  /^(jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sep(t|tember)?|oct(ober)?|nov(ember)?|dec(ember)?)$/;

export function piecesOf(catalog: Catalog, text: string, wording: Wording): Piece[] {
  const vocabulary = vocabularyOf(catalog, wording);
  const tokens = tokensOf(text);
  const pieces: Piece[] = [];
  for (let at = 0; at < tokens.length;) {
    let length = Math.min(LONGEST_PHRASE, tokens.length - at);
    while (length > 0 && !vocabulary.has(keyOf(tokens.slice(at, at + length)))) length--;
    const [figure, figureLength = 0] = figureAt(catalog, tokens, at, wording.locale, pieces.at(-1)) ?? [];
    const span = tokens.slice(at, at + Math.max(1, length, figureLength));
    const entry = length >= figureLength ? vocabulary.get(keyOf(span)) : undefined;
    pieces.push({
      names: [],
      ...entry,
      values: entry?.values.filter((reading) => isTelling(catalog, span.join(' '), reading)) ?? [],
      text: span.join(' '),
      figure: figureLength >= length ? figure : undefined,
    });
    at += span.length;
  }
  return pieces;
}

/** A word stands for a longer label unless far more items are about the word itself: "phone" is not "phone accessories". */
function isTelling(catalog: Catalog, words: string, { attribute, values, isPart }: Entry['values'][number]): boolean {
  if (!isPart) return true;
  const labelled = testsOf(catalog, [
    { attribute: attribute.name, op: attribute.kind === 'set' ? 'has' : 'is', value: values },
  ]);
  const all = catalog.select();
  return all.holding(words).count() <= MOST_OTHERS * all.where(labelled).count();
}

function figureAt(
  catalog: Catalog,
  tokens: string[],
  start: number,
  locale = 'en',
  before?: Piece,
): [Figure, number] | undefined {
  const moment = momentAt(catalog, tokens.slice(start, start + 4));
  if (moment) return moment;
  let at = start;
  const sign = tokens[at] === '-' && !before?.figure && ++at ? -1 : 1;
  let isMoney = /^\p{Sc}$/u.test(tokens[at] ?? '') && Boolean(++at);
  const digits = tokens[at++] ?? '';
  const shown = markOf(digits);
  const mark = shown === '.' || shown === ',' ? shown : markOfLocale(locale);
  const amount = NUMBER_WORDS.includes(digits)
    ? NUMBER_WORDS.indexOf(digits)
    : /^\d/.test(digits)
      ? valueOfFigure(digits, mark)
      : NaN;
  if (!Number.isFinite(amount)) return undefined;

  const scale = SCALES.get(tokens[at]!) ?? (isMoney && tokens[at] === 'm' ? 1e6 : 1);
  if (scale > 1) at++;
  if (/^(\p{Sc}|dollars?|euros?|usd|eur|chf|gbp)$/u.test(tokens[at] ?? '')) isMoney = Boolean(++at);
  const units = catalog.attributes.flatMap(({ schema: { unit } }) =>
    unit && !isMoneySign(unit) ? unitOf(unit).kind : [],
  );
  // "in" is far more often a word than an inch.
  const isUnit = (length: number) =>
    at + length <= tokens.length &&
    (tokens[at] !== 'in' || at + 1 === tokens.length) &&
    units.includes(unitOf(unitAt(length)).kind);
  const unitAt = (length: number) =>
    tokens
      .slice(at, at + length)
      .join(' ')
      .replace(/^square f(ee|oo)t$/, 'sq ft');
  const unitLength = (!isMoney && [2, 1].find(isUnit)) || 0;
  return [
    { amount: sign * amount * scale, scale, kind: isMoney ? 'money' : 'plain', unit: unitAt(unitLength) || undefined },
    at + unitLength - start,
  ];
}

/** "9am", "14:30", "noon", "June 5", "5th of June 2027". A date with no year is in the year of the catalog's first. */
function momentAt({ attributes }: Catalog, tokens: string[]): [Figure, number] | undefined {
  const [first = '', second = ''] = tokens;
  const half = /^[ap]m$/.test(second) ? second : '';
  const minutes = time.read(
    first === 'noon' ? '12:00' : half && !first.includes(':') ? `${first}:00${half}` : first + half,
    {},
  );
  if (minutes !== undefined) return [{ amount: minutes, kind: 'time', scale: 1 }, half ? 2 : 1];

  const dates = attributes.find(({ schema }) => schema.type === 'date');
  const [whole, ...parts] =
    /^(?:(\d\d?)(?: (?:st|nd|rd|th))?(?: of)? (\p{L}+)|(\p{L}+) (\d\d?)(?: (?:st|nd|rd|th))?)(?: (\d{4}))?(?= |$)/u.exec(
      tokens.join(' '),
    ) ?? [];
  const [day, month = ''] = [parts[0] ?? parts[3], parts[1] ?? parts[2]];
  if (!whole || !MONTH.test(month) || dates?.kind !== 'number') return undefined;
  const days = date.read(`${day} ${month} ${parts[4] ?? String(date.write(dates.scale.min, {})).slice(0, 4)}`, {});
  return days === undefined ? undefined : [{ amount: days, kind: 'date', scale: 1 }, whole.split(' ').length];
}

import { isMoneySign, unitOf } from './units.js';

/** A number as people write it, taken apart. */
export interface Quantity {
  /** The digits, with any commas and points between them. */
  figure: string;
  /** The sign, times a thousand for "k". */
  factor: number;
  /** A unit, or the sign or code of a currency. */
  unit?: string;
}

const LONGEST = 60;
const LEAD = /^(?:from|starting at|ab|desde|à partir de|about|approx\.?|ca\.|~)\s*/i;
const PERIOD = /\s*(?:\/\s*|per )(?:mo|month|night|day|week|year|yr|person)\.?$|\s+(?:pcm|each)$|[.,][-–]+(?=\s*\D*$)/i;
const QUANTITY =
  /^([-+]?)\s*([^\d\s.,+-]{1,3}\.?)?\s*(-?)((?:\d{1,3}(?:[ '’]\d{3})+(?!\d)|\d+|(?=[.,]\d))(?:[.,]\d+)*)\.?(?:e([-+]?\d+))?\s*(\D.*)?$/i;
// The two commonest cases are settled by one test each.
const PLAIN_PRICE = /^(\p{Sc})?(\d{1,15}(?:[.,]\d{1,15}){0,5})$/u;
const STARTS_AS_A_NAME = /^(\p{L}{4}|\p{Ll}{3})/u;
const WORD = /^[\p{L}\p{Sc}%°"″²³/. ]{1,12}([23]|100 ?km)?$/u;

export function quantityOf(raw: string): Quantity | undefined {
  const [, money, plain] = PLAIN_PRICE.exec(raw) ?? [];
  if (plain) return { figure: plain, factor: 1, unit: money };
  if (raw.length > LONGEST || (STARTS_AS_A_NAME.test(raw) && !LEAD.test(raw))) return undefined;
  const text = raw
    .replace(/[\uff01-\uff5e\uffe0-\uffe6]/g, (wide) => wide.normalize('NFKC'))
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/^[−–]/, '-')
    .replace(/^\((.*)\)$/, '-$1')
    .replace(/^'/, '')
    .replace(/(?<=.) \([^()]*\)$|(?<=\d) ?(\/|out of) ?5(?: stars)?$/, '')
    .replace(/^★+☆*$/, (stars) => String(stars.replaceAll('☆', '').length))
    .replace(/^PT(?=\d)(?:(\d+)H)?(?:(\d+)M)?$/, (_, hours = 0, minutes = 0) => `${60 * hours + Number(minutes)} min`)
    .replace(LEAD, '')
    .replace(PERIOD, '');
  const [, sign, before, innerSign, digits, exponent = 0, rest = ''] = QUANTITY.exec(text) ?? [];
  if (!digits || (before && !isMoneySign(before))) return undefined;
  const [, scale = '', after] = (before ? /^([kKM]\b)?\s*(.*)$/ : /^(k(?=$| ?\p{Sc}))?\s*(.*)$/u).exec(rest)!;
  const factor = (sign === '-' || innerSign ? -1 : 1) * 10 ** (Number(exponent) + (scale === 'M' ? 6 : scale ? 3 : 0));
  // Before an exponent a mark is always decimal, which one more digit shows.
  const figure = digits.replace(/[ '’]/g, '') + (exponent && markOf(digits) === 'unclear' ? '0' : '');
  if (!after) return { figure, factor, unit: before };
  if (before) return isMoneySign(after) ? { figure, factor, unit: after } : undefined;
  return WORD.test(after) ? { figure, factor, unit: after } : compound(text);
}

/** "1 hr 15 mins", "1h15m", "5 ft 4 in": parts of one kind, summed in the unit of the last. */
function compound(text: string): Quantity | undefined {
  const [, large, largeUnit, small, smallUnit] = /^(\d+) ?(\p{L}+),? ?(\d+) ?(\p{L}*)$/u.exec(text) ?? [];
  if (!large) return undefined;
  const first = unitOf(largeUnit!);
  const second = unitOf(first.name === 'h' && /^m?$/.test(smallUnit!) ? 'min' : smallUnit!);
  if (!first.isKnown || first.kind !== second.kind) return undefined;
  return { figure: '1', factor: (Number(large) * first.size) / second.size + Number(small), unit: second.name };
}

export function markOfLocale(locale: string): '.' | ',' {
  return (1.5).toLocaleString(locale).includes(',') ? ',' : '.';
}

/** The decimal mark that a figure itself shows. "1,250" is `unclear`, and "1250" has `none`. */
export function markOf(figure: string): '.' | ',' | 'unclear' | 'none' {
  const last = Math.max(figure.lastIndexOf('.'), figure.lastIndexOf(','));
  if (last < 0) return 'none';
  const mark = figure[last] as '.' | ',';
  if (figure.indexOf(mark) < last) return mark === '.' ? ',' : '.';
  return /^[1-9]\d{0,2}[.,]\d{3}$/.test(figure) ? 'unclear' : mark;
}

/** `NaN` unless the other mark stands between proper groups, so that "1.2.3" is no number. */
export function valueOfFigure(figure: string, mark: '.' | ','): number {
  if (mark === '.' && !figure.includes(',')) return Number(figure);
  const [whole = '', fraction = '', extra] = figure.split(mark);
  return extra === undefined && /^(\d*|\d{1,3}([.,]\d{2,3})*[.,]\d{3})$/.test(whole)
    ? Number(`${whole.replace(/\D/g, '')}.${fraction}`)
    : NaN;
}

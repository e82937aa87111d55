import { denoise } from '../scale.js';
import type { AttributeSchema } from '../schema.js';
import { markOf, quantityOf, valueOfFigure } from './quantity.js';
import type { NumberType } from './type.js';
import { currencyOf, isMoneySign, unitOf } from './units.js';

/** Nearly every number in a CSV file, and the same whichever the decimal mark is. */
export const PLAIN_NUMBER = /^-?\d+(\.(\d\d?|\d{4,}))?$/;

export const number: NumberType = {
  kind: 'number',
  expects: ({ unit, currency = unit }) => `a number${currency ? ` in ${currency}` : ''}, such as 600`,
  read(raw, attribute) {
    const amount = typeof raw !== 'string' ? raw : PLAIN_NUMBER.test(raw) ? Number(raw) : readWritten(raw, attribute);
    return isAmount(amount) ? amount + 0 : undefined; // Adding 0 turns -0 into 0.
  },
  write: (amount) => amount,
};

/** Past this size, differences between amounts would overflow. */
export function isAmount(amount: unknown): amount is number {
  return typeof amount === 'number' && Math.abs(amount) < 1e100;
}

function readWritten(raw: string, attribute: AttributeSchema): number {
  const quantity = quantityOf(raw);
  if (!quantity) return NaN;
  const shown = markOf(quantity.figure);
  const mark = shown === 'unclear' || shown === 'none' ? (attribute.decimal ?? '.') : shown;
  if (mark === 'mixed' && shown === 'unclear') return NaN;
  const amount = valueOfFigure(quantity.figure, mark === ',' ? ',' : '.');
  const factor = quantity.factor * (quantity.unit === undefined ? 1 : rateOf(quantity.unit, attribute));
  return Math.abs(factor) === 1 ? amount * factor : denoise(amount * factor);
}

/** What one of the written unit is in the attribute's. `NaN` for another currency, or another kind of quantity. */
function rateOf(written: string, { unit, currency }: AttributeSchema): number {
  if (isMoneySign(written) && written !== unit) {
    const code = currencyOf(written);
    return currency && (code ? code === currency.toUpperCase() : isSignOf(written, currency)) ? 1 : NaN;
  }
  if (unit === undefined) return NaN;
  const [from, to] = [
    unitOf(written === 'm' && unitOf(unit).kind === unitOf('min').kind ? 'min' : written),
    unitOf(unit),
  ];
  return from.kind === to.kind ? from.size / to.size : NaN;
}

const signs = new Map<string, string>();

function isSignOf(sign: string, currency: string): boolean {
  if (!signs.has(currency))
    signs.set(currency, (0).toLocaleString('en', { style: 'currency', currency, currencyDisplay: 'narrowSymbol' }));
  return !/\p{Sc}/u.test(sign) || signs.get(currency)!.includes(sign.at(-1)!);
}

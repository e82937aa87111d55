import type { AttributeSchema } from '../catalog/schema.js';
import { PLAIN_NUMBER } from '../catalog/types/number.js';
import { markOf, quantityOf, valueOfFigure } from '../catalog/types/quantity.js';
import { currencyOf, isMoneySign, unitOf } from '../catalog/types/units.js';
import { commonest, type Tally } from './tally.js';

type Mark = '.' | ',';

/** How one column writes its numbers. */
export class Notation {
  /** The decimal marks that its values show beyond doubt. */
  readonly marks = new Set<Mark>();
  /** Figures such as "1,250". */
  readonly unclear: string[] = [];
  readonly #units: string[] = [];
  #least = Infinity;
  #greatest = 0;
  #read = 0;

  constructor(readonly tally: Tally) {
    for (const amount of tally.numbers) this.#note(amount, 1);
    for (const [word, count] of tally.words) {
      if (typeof word !== 'string') continue;
      if (PLAIN_NUMBER.test(word)) {
        if (word.includes('.')) this.marks.add('.');
        this.#note(Number(word), count);
        continue;
      }
      const { figure, unit } = quantityOf(word) ?? {};
      if (figure === undefined) continue;
      const mark = markOf(figure);
      const amount = valueOfFigure(figure, mark === ',' ? ',' : '.');
      if (Number.isNaN(amount)) continue;
      if (unit !== undefined) for (let row = 0; row < count; row++) this.#units.push(unit);
      if (mark === 'unclear') this.unclear.push(figure);
      else if (mark !== 'none') this.marks.add(mark);
      this.#note(mark === 'unclear' ? 0 : amount, count);
    }
  }

  /** Whether most values are numbers. Where they carry words, nearly all must be of one kind: "3 Series" is a name. */
  get isNumeric(): boolean {
    const { unit, currency } = this.unit();
    const kind = unit === undefined || isMoneySign(unit) ? undefined : unitOf(unit).kind;
    const foreign = this.#units.filter((other) => !isMoneySign(other) && unitOf(other).kind !== kind).length;
    const isWordy = kind !== undefined && !currency && this.#units.length > this.#read / 2;
    return this.#read - foreign > this.tally.stated * (isWordy ? (unitOf(unit!).isKnown ? 0.65 : 0.9) : 0.5);
  }

  /** The commonest unit. Durations are all read in minutes. A currency only where its sign leaves no doubt. */
  unit(): Pick<AttributeSchema, 'unit' | 'currency'> {
    const written = commonest(this.#units);
    if (written === undefined) return {};
    if (isMoneySign(written)) return currencyOf(written) ? { currency: currencyOf(written) } : { unit: written };
    const { name, isKnown } = unitOf(written);
    if (!isKnown && this.#units.length <= this.#read / 2) return {};
    return { unit: name === 'h' && this.#units.some((other) => unitOf(other).name === 'min') ? 'min' : name };
  }

  /** The mark of the unclear figures, from the column's other values. `mixed` where those point both ways. */
  decimal(): AttributeSchema['decimal'] {
    const fitting = (['.', ','] as const).filter((mark) => this.#fits(mark));
    const [shown, other] = this.marks;
    if (shown && !other) return fitting.length === 1 && fitting[0] !== shown ? 'mixed' : shown;
    if (shown) return 'mixed';
    return fitting.length === 1 ? fitting[0] : /^(US)?[$£]$/.test(this.#units[0] ?? '') ? '.' : undefined;
  }

  /** Whether that reading puts most unclear figures within a factor of 10 of the clear ones. */
  #fits(mark: Mark): boolean {
    const near = this.unclear
      .map((figure) => valueOfFigure(figure, mark))
      .filter((amount) => amount >= this.#least / 10 && amount <= this.#greatest * 10);
    return near.length > this.unclear.length / 2;
  }

  #note(amount: number, rows: number): void {
    this.#read += rows;
    if (amount === 0) return;
    this.#least = Math.min(this.#least, Math.abs(amount));
    this.#greatest = Math.max(this.#greatest, Math.abs(amount));
  }
}

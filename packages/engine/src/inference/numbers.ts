import type { AttributeSchema } from '../catalog/schema.js';
import { PLAIN_NUMBER } from '../catalog/types/number.js';
import { markOf, quantityOf, valueOfFigure } from '../catalog/types/quantity.js';
import { currencyOf, isMoneySign, unitOf } from '../catalog/types/units.js';
import { commonest, type Tally } from '../catalog/tally.js';

type Mark = '.' | ',';

/** How one column writes its numbers. */
export class Notation {
  /** The decimal marks that its values show beyond doubt. */
  readonly marks = new Set<Mark>();
  /** Figures such as "1,250". */
  readonly unclear: string[] = [];
  #units: string[] = [];
  #least = Infinity;
  #greatest = 0;
  #read = 0;

  constructor(readonly tally: Tally) {
    const { raws, counts } = tally;
    for (let place = 1; place < raws.length; place++) {
      const word = raws[place];
      const count = counts[place]!;
      if (typeof word === 'number') this.#note(word, count);
      if (typeof word !== 'string') continue;
      if (PLAIN_NUMBER.test(word)) {
        if (word.includes('.')) this.marks.add('.');
        this.#note(Number(word), count);
        continue;
      }
      const { figure, factor = 1, unit } = quantityOf(word) ?? {};
      if (figure === undefined) continue;
      const mark = markOf(figure);
      const amount = valueOfFigure(figure, mark === ',' ? ',' : '.');
      if (Number.isNaN(amount)) continue;
      if (unit !== undefined) for (let row = 0; row < count; row++) this.#units.push(unit);
      const [, beforeDash] = /\d([.,])[-–]/.exec(word) ?? [];
      if (beforeDash) this.marks.add(beforeDash as Mark);
      if (mark === 'unclear') this.unclear.push(figure);
      else if (mark !== 'none') this.marks.add(mark);
      this.#note(mark === 'unclear' ? 0 : amount * factor, count);
    }
    // Beside hours, "45m" is minutes.
    if (this.#units.some((unit) => /^(h|hrs?|min)$/.test(unit)))
      this.#units = this.#units.map((unit) => (unit === 'm' ? 'min' : unit));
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
    const [shown, other] = this.marks;
    if (other) return 'mixed';
    const [fitting, alsoFitting] = (['.', ','] as const).filter((mark) => this.#fits(mark));
    const bySize = alsoFitting ? undefined : fitting;
    // Size can argue that a figure is in the thousands. It never turns a comma into a decimal mark.
    const readsAsFraction = (mark: Mark) => this.unclear.some((figure) => figure.includes(mark));
    if (shown) return bySize && bySize !== shown && readsAsFraction(shown) ? 'mixed' : shown;
    if (/^(US)?[$£]$/.test(this.#units[0] ?? '')) return '.';
    return bySize && (!readsAsFraction(',') || bySize === '.') && new Set(this.#units).size < 2 ? bySize : undefined;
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

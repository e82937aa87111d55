import type { AttributeSchema, Value } from '../schema.js';

interface Readable {
  /** What a good value looks like, for errors and warnings. */
  expects(attribute: AttributeSchema): string;
}

/** A type that is read into numbers. `read` gives `undefined` for a value that it cannot read. */
export interface NumberType extends Readable {
  kind: 'number';
  read(raw: unknown, attribute: AttributeSchema): number | undefined;
  write(amount: number, attribute: AttributeSchema): Value;
  /** Rewrites a column whose meaning depends on another field. */
  relate?(raws: unknown[], attribute: AttributeSchema, valuesAt: (path: string) => unknown[]): unknown[];
  /** The differences that read as round, where 1, 2 and 5 times a power of ten do not. */
  roundUnits?: readonly number[];
}

/** A type whose values are only the same or different. `read` reads one value, or one member of a set. */
export interface LabelType extends Readable {
  kind: 'category' | 'set';
  read(raw: unknown): Value | undefined;
}

export type AttributeType = NumberType | LabelType;

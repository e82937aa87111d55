import type { AttributeSchema, Schema } from '../../catalog/schema.js';
import type { Warning } from '../../catalog/warnings.js';

export type Fields = Record<string, unknown>;

/** An export in the shape that the engine reads: items with nested variants. Their own fields are all still there. */
export interface Stock {
  items: Fields[];
  /** What the format says about its fields. */
  roles?: Schema;
  /** The only fields that a shopper could care about. */
  attributes?: Record<string, AttributeSchema>;
}

/** Gives nothing for a list that is not in its format. `isListed` says whether a row is public, and notes it if not. */
export type Shop = (
  records: Fields[],
  fields: readonly string[],
  isListed: (record: Fields) => boolean,
  warnings: Warning[],
) => Stock | undefined;

/** A cell as text. A list or an object is none. */
export function textOf(cell: unknown): string {
  return typeof cell === 'object' ? '' : String(cell ?? '');
}

export function hasField(fields: readonly string[], ...names: string[]): boolean {
  return names.some((name) => fields.includes(name));
}

/** Collects the names of options, such as Color, under one spelling each and apart from the fields that a row has. */
export class OptionNames {
  readonly #byKey = new Map<string, string>();

  of(name: unknown): string {
    const text = textOf(name).trim();
    const key = text.toLowerCase();
    if (!this.#byKey.has(key))
      this.#byKey.set(
        key,
        /^(price|title|name|id|type|handle|variants|available|__proto__)$/.test(key) ? `${text} option` : text,
      );
    return this.#byKey.get(key)!;
  }

  get attributes(): Record<string, AttributeSchema> {
    return Object.fromEntries([...this.#byKey.values()].map((name) => [name, { type: 'category' }]));
  }
}

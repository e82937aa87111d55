import { quote } from '../errors.js';

/** Something in a catalog that was worked around, and that its owner may want to fix. */
export interface Warning {
  code:
    | 'bad-value'
    | 'ambiguous'
    | 'empty-attribute'
    | 'repeated-id'
    | 'not-an-item'
    | 'bad-row'
    | 'lost-characters'
    | 'one-page'
    | 'unlisted'
    | 'outlier'
    | 'same-point'
    | 'private';
  attribute?: string;
  count: number;
  example?: string;
  message: string;
}

export function warnOf(
  faults: readonly unknown[],
  about: Pick<Warning, 'code' | 'attribute'>,
  describe: (count: number, example: string) => string,
): Warning[] {
  if (faults.length === 0) return [];
  const example = quote(faults[0]);
  return [{ ...about, count: faults.length, example, message: describe(faults.length, example) }];
}

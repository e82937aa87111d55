import type { Catalog } from '../catalog/catalog.js';
import { isRecord, listOf, PrefSearchError, quote } from '../errors.js';
import { checkPreferences, type Preference } from '../preferences/preference.js';
import { checkShape, oneOf, type Rule, wholeNumber } from '../shape.js';
import { strategies, type StrategyName } from '../strategies/index.js';

const MOST_SHOWN = 10_000;

/** How a search is run. None of it is part of the state, so any of it can change in mid-visit. */
export interface Options {
  /** Defaults to `coverage`. */
  strategy?: StrategyName;
  ranking?: 'cost';
  /** How many best matches a view holds. Defaults to 3. */
  candidates?: number;
  /** How many suggestions a view holds at most. Defaults to 3. */
  suggestions?: number;
  /** The host's own conditions, which are never shown and never given up. */
  filter?: readonly Preference[];
}

const checkedBelow: Rule = [() => true, ''];
const rules: Record<keyof Options, Rule> = {
  strategy: checkedBelow,
  ranking: oneOf('cost'),
  candidates: wholeNumber(1, MOST_SHOWN),
  suggestions: wholeNumber(0, MOST_SHOWN),
  filter: checkedBelow,
};

export function checkOptions(catalog: Catalog, input: unknown): Required<Options> {
  const given = checkShape<Options>(input, rules, 'The search', 'invalid-option');
  const { strategy = 'coverage', ranking = 'cost', candidates = 3, suggestions = 3, filter = [] } = given;
  if (isRecord(strategy) || !Object.hasOwn(strategies, strategy)) {
    throw new PrefSearchError(
      'unknown-strategy',
      `There is no strategy ${quote(strategy)}. Use one of: ${listOf(Object.keys(strategies))}.`,
    );
  }
  return { strategy, ranking, candidates, suggestions, filter: checkPreferences(catalog, filter, 'The filter') };
}

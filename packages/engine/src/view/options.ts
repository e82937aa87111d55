import type { Catalog } from '../catalog/catalog.js';
import { checkContext, type CheckedContext, type Context } from '../context/context.js';
import { isRecord, listOf, PrefSearchError, quote } from '../errors.js';
import { checkPrior, type Prior } from '../learning/prior.js';
import { checkPreferences, type Preference } from '../preferences/preference.js';
import { rankings } from '../ranking/rankings.js';
import { checkShape, oneOf, type Rule, wholeNumber } from '../shape.js';
import type { HostStrategy } from '../strategies/host.js';
import { type StrategyName, strategyNames } from '../strategies/index.js';

const MOST_SHOWN = 10_000;

/** How a search is run. None of it is part of the state, so any of it can change in mid-visit. */
export interface Options {
  /** Defaults to `coverage`. */
  strategy?: StrategyName | HostStrategy;
  /** Defaults to `cost`. */
  ranking?: keyof typeof rankings;
  /** `navigate` shows one item and obeys the latest critique alone. Neither it nor `form` suggests. */
  mode?: 'critique' | 'navigate' | 'form';
  /** How many best matches a view holds. Defaults to 3. */
  candidates?: number;
  /** How many suggestions a view holds at most. Defaults to 3. */
  suggestions?: number;
  /** The host's own conditions, which are never shown and never given up. */
  filter?: readonly Preference[];
  /** What `learnPrior` found in past visits. */
  prior?: Prior;
  context?: Context;
}

export type CheckedOptions = Required<Omit<Options, 'prior'>> & Pick<Options, 'prior'> & { context: CheckedContext };

const checkedBelow: Rule = [() => true, ''];
const rules: Record<keyof Options, Rule> = {
  strategy: checkedBelow,
  ranking: oneOf(...Object.keys(rankings)),
  mode: oneOf('critique', 'navigate', 'form'),
  candidates: wholeNumber(1, MOST_SHOWN),
  suggestions: wholeNumber(0, MOST_SHOWN),
  filter: checkedBelow,
  prior: checkedBelow,
  context: checkedBelow,
};

export function checkOptions(catalog: Catalog, input: unknown): CheckedOptions {
  const given = checkShape<Options>(input, rules, 'The search', 'invalid-option');
  const { strategy = 'coverage', ranking = 'cost', candidates = 3, suggestions = 3, filter = [] } = given;
  if (isRecord(strategy) ? typeof strategy.suggest !== 'function' : !strategyNames.includes(strategy as StrategyName)) {
    throw new PrefSearchError(
      'unknown-strategy',
      `There is no strategy ${quote(strategy)}. Use one of: ${listOf(strategyNames)}, or an object with a "suggest" function.`,
    );
  }
  const prior = given.prior === undefined ? undefined : checkPrior(given.prior);
  return {
    mode: given.mode ?? 'critique',
    strategy,
    ranking,
    candidates,
    suggestions,
    prior,
    context: checkContext(given.context ?? {}),
    filter: checkPreferences(catalog, filter, 'The filter'),
  };
}

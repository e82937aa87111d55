import { isValue, type Value } from '../catalog/schema.js';
import { isRecord } from '../errors.js';
import { checkShape, checkVersion, isListOf, oneOf, type Rule, wholeNumber } from '../shape.js';

export const PRIOR_VERSION = 1;

/** How many visits stated a bound that lay between two values. */
export type Span = [from: Value, to: Value, visits: number];

export interface AttributeCounts {
  /** Preferences on the attribute, those that are too rare to be listed included. */
  stated: number;
  atMost?: Span[];
  atLeast?: Span[];
  values?: [value: Value, visits: number][];
}

/** How often past visitors stated each preference. It names values, never items, so it outlives changes to a catalog. */
export interface Prior {
  version: typeof PRIOR_VERSION;
  visits: number;
  attributes: Record<string, AttributeCounts>;
}

const count = wholeNumber(0, Number.MAX_SAFE_INTEGER);
const counted = (values: number): Rule => [
  isListOf((row) => Array.isArray(row) && row.length === values + 1 && row.every(isValue) && count[0](row.at(-1))),
  'what learnPrior wrote',
];
const rules: Record<keyof Prior, Rule> = {
  version: oneOf(PRIOR_VERSION),
  visits: count,
  attributes: [isRecord, 'an object'],
};
const countRules: Record<keyof AttributeCounts, Rule> = {
  stated: count,
  atMost: counted(2),
  atLeast: counted(2),
  values: counted(1),
};

export function checkPrior(input: unknown): Prior {
  checkVersion(input, PRIOR_VERSION, 'The prior', 'invalid-prior');
  const prior = checkShape<Prior>(input, rules, 'The prior', 'invalid-prior', ['version', 'visits', 'attributes']);
  for (const [name, counts] of Object.entries(prior.attributes)) {
    checkShape<AttributeCounts>(counts, countRules, `The prior's "${name}"`, 'invalid-prior', ['stated']);
  }
  return prior;
}

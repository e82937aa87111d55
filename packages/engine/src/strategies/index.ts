import { coverage } from './coverage.js';
import { lookahead } from './lookahead.js';
import { none } from './none.js';

export const strategies = { coverage, lookahead, none };
export type StrategyName = keyof typeof strategies;

import { adaptive } from './adaptive.js';
import { coverage } from './coverage.js';
import { diversity } from './diversity.js';
import { extremes } from './extremes.js';
import { lookahead } from './lookahead.js';
import { none } from './none.js';

export const strategies = { coverage, adaptive, lookahead, diversity, extremes, none };
export type StrategyName = keyof typeof strategies;
export const strategyNames = Object.keys(strategies) as readonly StrategyName[];

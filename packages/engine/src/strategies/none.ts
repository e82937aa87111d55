import type { Strategy } from '../suggesting/strategy.js';

/** Plain example critiquing. */
export const none: Strategy = { name: 'none', suggest: () => [] };

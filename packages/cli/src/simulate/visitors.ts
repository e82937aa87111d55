import type { Random } from './random.js';
import type { Screen } from './shops.js';
import type { Truth } from './truth.js';

const MOST_IDLE = 2;
const OVERLOOKED = 0.2;

interface Look {
  screen: Screen;
  truth: Truth;
  stated: readonly number[];
  random: Random;
}

export interface Visitor {
  /** A test of whether this screen makes the visitor think of a hidden preference. */
  notices(look: Look): (hidden: number) => boolean;
  idle: 'pass' | 'wait';
}

const escaping =
  (rows: number[], { truth, stated }: Look) =>
  (hidden: number) =>
    rows.some((row) => truth.escapes(row, hidden, stated));

export const visitors = {
  /** Viappiani, Pu and Faltings, section 6.3. */
  paper: { idle: 'wait', notices: (look) => escaping(look.screen.suggestions, look) },
  lookAhead: {
    idle: 'pass',
    notices: (look) => escaping([...look.screen.candidates, ...look.screen.suggestions], look),
  },
  gain: {
    idle: 'pass',
    notices({ screen: { candidates, suggestions }, truth, random }) {
      const gains = suggestions.filter(
        (row) => candidates.every((other) => truth.isBetter(row, other)) && random() >= OVERLOOKED,
      );
      return (hidden) => gains.some((row) => truth.meets(row, hidden));
    },
  },
} satisfies Record<string, Visitor>;

export interface Outcome {
  /** The first view drew a preference. */
  hit: boolean;
  /** The visit ended with a preference still unstated. */
  missed: boolean;
  /** It ended with a truly best item among the candidates. */
  accurate: boolean;
  /** The views seen. */
  cycles: number;
}

/** One preference is stated in a cycle at most. The visit ends when none is left, or after two idle cycles in a row. */
export function visit(visitor: Visitor, truth: Truth, first: Screen, random: Random): Outcome {
  const stated = [0];
  const hidden = [...truth.preferences.keys()].slice(1);
  let [screen, cycles, idle, hit] = [first, 1, 0, false];
  for (; hidden.length > 0; cycles++) {
    const noticed = hidden.find(visitor.notices({ screen, truth, stated, random }));
    const next = noticed === undefined ? undefined : screen.after(noticed);
    if (noticed !== undefined) hidden.splice(hidden.indexOf(noticed), 1);
    if (noticed !== undefined && next) {
      stated.push(noticed);
      hit ||= cycles === 1;
      [screen, idle] = [next, 0];
    } else if (++idle === MOST_IDLE) break;
    else screen = screen.after(visitor.idle)!;
  }
  const accurate = screen.candidates.some((row) => truth.isBest(row));
  return { hit, missed: stated.length < truth.preferences.length, accurate, cycles };
}

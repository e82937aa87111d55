import { type Catalog, itemAt, type StrategyName } from '@pref-search/engine';
import { type Estimate, meanOf, shareOf } from './estimates.js';
import type { People } from './people.js';
import { critique, earlierVisits, type Reach, reachOf } from './returning.js';
import { critiquing, filtering } from './shops.js';
import { Truth } from './truth.js';
import { type Outcome, visit, visitors } from './visitors.js';

export const DESIGNS = [
  'coverage+prior',
  'coverage',
  'adaptive+prior',
  'adaptive',
  'lookahead+prior',
  'lookahead',
  'diversity',
  'extremes',
  'none',
  'filters',
] as const;
export type Design = (typeof DESIGNS)[number];
type Kind = keyof typeof visitors;

export type Figures = Record<'hitRate' | 'missed' | 'accuracy' | 'cycles', Estimate>;
export type Row = { strategy: Design; suggestions: number } & Record<Kind, Figures>;

export interface Results {
  rows: Row[];
  /** The cycles that it takes to reach a truly best item, with no past and with a profile. */
  memory: Record<'new' | 'returning', Reach>;
}

export interface Plan {
  designs: readonly Design[];
  suggestions: readonly number[];
}

/** Sends each person through each design, as each kind of visitor. */
export function simulate(
  catalog: Catalog,
  people: People,
  plan: Plan,
  progress: (done: number, all: number) => void,
): Results {
  const available = Uint32Array.from({ length: catalog.rowCount }, (_, row) => row).filter(
    (row) => itemAt(catalog, row).available,
  );
  const kinds = Object.keys(visitors) as Kind[];
  const trials = plan.suggestions.flatMap((suggestions) =>
    plan.designs.map((strategy) => ({ strategy, suggestions, outcomes: kinds.map((): Outcome[] => []) })),
  );
  const cycles = { new: [] as number[], returning: [] as number[] };
  for (let done = 1; done <= people.count; done++) {
    const { preferences, prior, luck, openings } = people.next();
    const truth = new Truth(catalog, available, preferences);
    for (const { strategy, suggestions, outcomes } of trials) {
      const [name, withPrior] = strategy.split('+');
      const first =
        name === 'filters'
          ? filtering(catalog, truth, suggestions)
          : critiquing(catalog, truth, {
              strategy: name as StrategyName,
              suggestions,
              prior: withPrior ? prior : undefined,
            });
      kinds.forEach((kind, place) => outcomes[place]!.push(visit(visitors[kind], truth, first, luck())));
    }
    const history = earlierVisits(catalog, available, preferences, openings);
    cycles.new.push(critique(catalog, truth).cycles);
    cycles.returning.push(critique(catalog, truth, history).cycles);
    progress(done, people.count);
  }
  const rows = trials.map(({ outcomes, ...about }) => ({
    ...about,
    ...(Object.fromEntries(kinds.map((kind, place) => [kind, figuresOf(outcomes[place]!)])) as Record<Kind, Figures>),
  }));
  return { rows, memory: { new: reachOf(cycles.new), returning: reachOf(cycles.returning) } };
}

function figuresOf(outcomes: Outcome[]): Figures {
  return {
    hitRate: shareOf(outcomes.map(({ hit }) => hit)),
    missed: shareOf(outcomes.map(({ missed }) => missed)),
    accuracy: shareOf(outcomes.map(({ accurate }) => accurate)),
    cycles: meanOf(outcomes.map(({ cycles }) => cycles)),
  };
}

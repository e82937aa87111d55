import { bar, percent, plural, table } from '../terminal.js';
import type { Estimate } from './estimates.js';
import type { Results, Row } from './simulate.js';

export interface Report extends Results {
  items: number;
  visitors: number;
  from: string;
  seed: number;
}

/** Each measure, read from the visitor that was made for it. */
export const MEASURES: { name: string; means: string; of(row: Row): Estimate }[] = [
  {
    name: 'Hit rate',
    means: "first views in which a suggestion draws a preference (the paper's visitor)",
    of: (row) => row.paper.hitRate,
  },
  {
    name: 'Miss a preference',
    means: 'visits that end with one still hidden (the look-ahead visitor)',
    of: (row) => row.lookAhead.missed,
  },
  {
    name: 'Accuracy',
    means: 'visits that end with a truly best item among the candidates (the gain visitor)',
    of: (row) => row.gain.accuracy,
  },
];

export function headline({ visitors, items, seed }: Report): string {
  return `${plural(visitors, 'simulated visitor')} on ${plural(items, 'item')}, seed ${seed}, with 95% confidence intervals`;
}

export function bySuggestions({ rows }: Report): Row[][] {
  return [...new Set(rows.map(({ suggestions }) => suggestions))].map((count) =>
    rows.filter(({ suggestions }) => suggestions === count),
  );
}

export function reportText(report: Report): string {
  const share = ({ value, low, high }: Estimate) =>
    `${percent(value).padStart(4)} (${Math.round(low * 100)}–${Math.round(high * 100)})`;
  const line = (row: Row) => {
    const { value, high } = row.gain.cycles;
    const cycles = `${value.toFixed(1)} ±${(high - value).toFixed(1)}`;
    return [row.strategy, ...MEASURES.map(({ of }) => share(of(row))), bar(row.gain.accuracy.value, 12), cycles];
  };
  const tables = bySuggestions(report).map((rows) =>
    table([
      [plural(rows[0]!.suggestions, 'suggestion'), ...MEASURES.map(({ name }) => name), '', 'Cycles'],
      ...rows.map(line),
    ]),
  );
  const key = [
    ...MEASURES.map(({ name, means }) => `${name}: ${means}.`),
    'Cycles: views seen in a visit (the gain visitor).',
  ];
  const memory = table([
    ['To a truly best item', 'Median cycles', 'Within 2 cycles'],
    ...Object.entries(report.memory).map(([who, reach]) => [
      `${who} visitor`,
      String(reach.median ?? 'never'),
      share(reach.withinTwo),
    ]),
  ]);
  return [`${headline(report)}.`, ...tables, memory, key.join('\n')].join('\n\n');
}

import type { Command } from 'commander';
import { readCases } from '../cases.js';
import { catalogCommand, type CatalogFlags, openCatalog, writeText } from '../files.js';
import { listOf, oneOf, wholeNumber } from '../flags.js';
import { chartOf } from '../simulate/chart.js';
import { inventedPeople, recordedPeople } from '../simulate/people.js';
import { randomStreams } from '../simulate/random.js';
import { reportText } from '../simulate/report.js';
import { type Design, DESIGNS, simulate } from '../simulate/simulate.js';
import { showProgress } from '../terminal.js';

interface Flags extends CatalogFlags {
  cases?: string;
  visitors: number;
  seed: number;
  suggestions: number[];
  strategies?: Design[];
  json?: boolean;
  chart?: string;
}

export function addSimulate(program: Command): void {
  catalogCommand(program, 'simulate', 'Compare the strategies on your catalog, with simulated visitors.')
    .option('--cases <file>', 'learn from one half of these cases, and take the visitors from the other')
    .option('--visitors <count>', 'how many to simulate', wholeNumber(1, 100_000), 100)
    .option('--seed <number>', 'the same seed gives the same figures', wholeNumber(0, 2 ** 31 - 1), 1)
    .option('--suggestions <list>', 'how many to show at a time', listOf(wholeNumber(1, 20)), [1, 2, 3, 4])
    .option('--strategies <list>', `some of: ${DESIGNS.join(', ')}`, listOf(oneOf(DESIGNS)))
    .option('--json', 'print every figure as JSON')
    .option('--chart <file>', 'also write a chart, as SVG')
    .action(async (file: string, flags: Flags) => {
      const { seed, visitors, suggestions, strategies: designs = DESIGNS } = flags;
      const catalog = await openCatalog(file, flags);
      const streams = randomStreams(seed);
      const people =
        flags.cases === undefined
          ? inventedPeople(catalog, visitors, streams)
          : recordedPeople(catalog, await readCases(flags.cases), visitors, streams);
      const results = simulate(catalog, people, { designs, suggestions }, showProgress);
      const report = {
        items: catalog.size,
        visitors: people.count,
        from: flags.cases ? 'cases' : 'tastes',
        seed,
        ...results,
      };
      console.log(flags.json ? JSON.stringify(report, null, 2) : reportText(report));
      if (flags.chart !== undefined) await writeText(flags.chart, chartOf(report));
    });
}

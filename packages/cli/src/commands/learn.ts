import { resolve } from 'node:path';
import { checkCases, learnPrior, PrefSearchError } from '@pref-search/engine';
import type { Command } from 'commander';
import { readCases } from '../cases.js';
import { catalogCommand, type CatalogFlags, openCatalog, writeText } from '../files.js';

export function addLearn(program: Command): void {
  catalogCommand(program, 'learn', 'Print a prior, learnt from what past visitors said.')
    .argument('<cases>', 'a file of JSON Lines, one case on each')
    .option('--out <file>', 'write the prior to a file')
    .action(async (file: string, casesFile: string, flags: CatalogFlags & { out?: string }) => {
      if (
        flags.out !== undefined &&
        [file, casesFile, flags.schema].some((input) => input && resolve(input) === resolve(flags.out!))
      ) {
        throw new PrefSearchError(
          'invalid-option',
          `--out would write over ${flags.out}, which is an input. Name another file.`,
        );
      }
      const [catalog, cases] = [await openCatalog(file, flags), checkCases(await readCases(casesFile))];
      const prior = learnPrior(catalog, cases);
      const idle = cases.length - prior.visits;
      console.error(
        `Visits learnt from: ${prior.visits}.${idle > 0 ? ` Visits that said nothing about this catalog: ${idle}.` : ''}`,
      );
      if (flags.out === undefined) console.log(JSON.stringify(prior));
      else await writeText(flags.out, `${JSON.stringify(prior)}\n`);
    });
}

import { PrefSearchError } from '@pref-search/engine';
import { Command, CommanderError } from 'commander';
import { addLearn } from './commands/learn.js';
import { addSimulate } from './commands/simulate.js';

const [REFUSED, WRONG_USAGE] = [1, 2];

const program = new Command('pref-search')
  .description('Tools for a pref-search catalog.')
  .addHelpText('after', `\nExit codes: 0 done, ${REFUSED} bad input, ${WRONG_USAGE} wrong usage.`)
  .showHelpAfterError('Add --help to see the usage.')
  .exitOverride();
for (const add of [addLearn, addSimulate]) add(program);

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : WRONG_USAGE;
  else if (error instanceof PrefSearchError) {
    console.error(`${error.code}: ${error.message}`);
    process.exitCode = REFUSED;
  } else throw error;
}

import { PrefSearchError } from '@pref-search/engine';
import { Command, CommanderError } from 'commander';
import { addCheck } from './commands/check.js';
import { addIndex } from './commands/index-file.js';
import { addInfer } from './commands/infer.js';
import { addLearn } from './commands/learn.js';
import { addPreview } from './commands/preview.js';
import { addSearch } from './commands/search.js';
import { addServe } from './commands/serve.js';
import { addSimulate } from './commands/simulate.js';
import { printable } from './terminal.js';

const [REFUSED, WRONG_USAGE] = [1, 2];

const program = new Command('pref-search')
  .description('Tools for a pref-search catalog.')
  .addHelpText(
    'after',
    `\nExit codes: 0 done, ${REFUSED} bad input or a finding of check --strict, ${WRONG_USAGE} wrong usage.`,
  )
  .showHelpAfterError('Add --help to see the usage.')
  .exitOverride();
for (const add of [addPreview, addSearch, addInfer, addCheck, addLearn, addSimulate, addServe, addIndex]) add(program);

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : WRONG_USAGE;
  else if (error instanceof PrefSearchError) {
    console.error(`${error.code}: ${printable(error.message)}`);
    process.exitCode = REFUSED;
  } else throw error;
}

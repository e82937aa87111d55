import type { Command } from 'commander';
import { clientOptions, nameFlag, opensearchFlag } from '../cluster-flags.js';
import { catalogCommand, type CatalogFlags } from '../files.js';
import { wholeNumber } from '../flags.js';
import { stopSignal } from '../listen.js';
import { percent, plural, printWarnings, showProgress } from '../terminal.js';

const INTERRUPTED = 130;

interface Flags extends CatalogFlags {
  opensearch: string;
  name: string;
  shards?: number;
}

export function addIndex(program: Command): void {
  catalogCommand(program, 'index', 'Stream a catalog into OpenSearch. Searches move to it when all of it has arrived.')
    .addOption(opensearchFlag().makeOptionMandatory())
    .addOption(nameFlag())
    .option('--shards <count>', 'one for each data node when left out', wholeNumber(1, 1024))
    .action(async (file: string, { opensearch, ...flags }: Flags) => {
      const { indexFile } = await import('@pref-search/server');
      const signal = stopSignal();
      let tenths = -1;
      const onProgress = (share: number, rows: number) => {
        const text = `${percent(share)}, ${plural(rows, 'row')}`;
        showProgress(Math.min(share, 0.999), 1, text);
        if (!process.stderr.isTTY && tenths < (tenths = Math.floor(10 * share))) console.error(text);
      };
      try {
        const indexing = indexFile(file, opensearch, { ...flags, client: clientOptions(), signal, onProgress });
        const { size, warnings } = await indexing.finally(() => showProgress(1, 1));
        printWarnings(warnings);
        console.log(`"${flags.name}" now holds ${plural(size, 'item')}.`);
      } catch (error) {
        if (error !== signal.reason) throw error;
        console.error('Stopped. The catalog that was there goes on serving.');
        process.exitCode = INTERRUPTED;
      }
    });
}

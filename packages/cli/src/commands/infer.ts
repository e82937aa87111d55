import type { Command } from 'commander';
import { catalogCommand, type CatalogFlags, openCatalog } from '../files.js';
import { printWarnings } from '../terminal.js';

export function addInfer(program: Command): void {
  catalogCommand(program, 'infer', 'Print the schema that is inferred, to edit.').action(
    async (file: string, flags: CatalogFlags) => {
      const { schema, warnings } = await openCatalog(file, flags);
      printWarnings(warnings);
      console.log(JSON.stringify({ $schema: './node_modules/pref-search/schema.json', ...schema }, null, 2));
    },
  );
}

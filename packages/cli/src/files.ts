import { writeFile } from 'node:fs/promises';
import { refusing } from '@pref-search/server/files';
import type { Command } from 'commander';

export { openCatalog, readText, refusing } from '@pref-search/server/files';

export interface CatalogFlags {
  schema?: string;
}

/** A command whose first argument is a catalog. */
export function catalogCommand(program: Command, name: string, description: string, argument = '<file>'): Command {
  return program
    .command(name)
    .description(description)
    .argument(argument, 'the catalog: JSON, JSON Lines, GeoJSON, CSV or TSV')
    .option('--schema <file>', 'its schema; what that leaves out is inferred');
}

export function writeText(file: string, text: string): Promise<void> {
  return writeFile(file, text).catch(refusing('written', file));
}

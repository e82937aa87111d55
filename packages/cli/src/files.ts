import { readFile, writeFile } from 'node:fs/promises';
import { type Catalog, parseJson, PrefSearchError, readCatalog, type Schema } from '@pref-search/engine';
import type { Command } from 'commander';

export interface CatalogFlags {
  schema?: string;
}

/** A command whose first argument is a catalog. */
export function catalogCommand(program: Command, name: string, description: string): Command {
  return program
    .command(name)
    .description(description)
    .argument('<file>', 'the catalog: JSON, JSON Lines, GeoJSON, CSV or TSV')
    .option('--schema <file>', 'its schema; what that leaves out is inferred');
}

export async function openCatalog(file: string, { schema }: CatalogFlags): Promise<Catalog> {
  const given = schema === undefined ? undefined : parseJson(await readText(schema), `The schema ${schema}`);
  return readCatalog(await readText(file), given as Schema | undefined, `The catalog ${file}`);
}

export function readText(file: string): Promise<string> {
  return readFile(file, 'utf8').catch(refusing('read', file));
}

export function writeText(file: string, text: string): Promise<void> {
  return writeFile(file, text).catch(refusing('written', file));
}

/** Turns a fault of the file system into a refusal that names the file. */
export function refusing(verb: string, file: string): (cause: Error) => never {
  return (cause) => {
    throw new PrefSearchError('load-failed', `${file} could not be ${verb} (${cause.message}). Check the path.`, {
      cause,
    });
  };
}

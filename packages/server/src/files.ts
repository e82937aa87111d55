import { readFile } from 'node:fs/promises';
import { type Catalog, parseJson, PrefSearchError, readCatalog, type Schema } from '@pref-search/engine';

/** `schema` is the object, or the path of its file. */
export async function openCatalog(file: string, { schema }: { schema?: string | Schema }): Promise<Catalog> {
  const given = await openSchema(schema);
  return readCatalog(await readText(file), given, `The catalog ${file}`);
}

export async function openSchema(schema: string | Schema | undefined): Promise<Schema | undefined> {
  return typeof schema === 'string' ? (parseJson(await readText(schema), `The schema ${schema}`) as Schema) : schema;
}

export function readText(file: string): Promise<string> {
  return readFile(file, 'utf8').catch(refusing('read', file));
}

/** Turns a fault of the file system into a refusal that names the file. */
export function refusing(verb: string, file: string): (cause: Error) => never {
  return (cause) => {
    throw new PrefSearchError('load-failed', `${file} could not be ${verb} (${cause.message}). Check the path.`, {
      cause,
    });
  };
}

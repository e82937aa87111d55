import { open } from 'node:fs/promises';
import { type Case, checkCase, checkCases, parseJson, PrefSearchError } from '@pref-search/engine';
import { readText, refusing } from './files.js';

/** The cases in a file of JSON Lines, or in one JSON list. A bad line is reported by its number, and the rest are used. */
export async function readCases(file: string): Promise<Case[]> {
  const cases: Case[] = [];
  let number = 0;
  const readLine = (line: string): void => {
    number++;
    try {
      if (line.trim() !== '') cases.push(checkCase(parseJson(line, 'It'), 'It'));
    } catch (error) {
      if (!(error instanceof PrefSearchError)) throw error;
      console.error(`Skipped line ${number} of ${file}. ${error.message}`);
    }
  };
  let isList = false;
  const readLines = async (): Promise<void> => {
    for await (const line of (await open(file)).readLines()) {
      isList ||= number === 0 && /^\s*\[\s*(\{|$)/.test(line);
      if (!isList) readLine(line);
    }
  };
  await readLines().catch(refusing('read', file));
  if (isList) return checkCases(parseJson(await readText(file), file));
  if (cases.length > 0) return cases;
  throw new PrefSearchError(
    'invalid-case',
    `${file} holds no case. Write the "case" of each pref-case event as one line of JSON.`,
  );
}

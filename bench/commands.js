import { execFileSync } from 'node:child_process';
import { createCatalog, createSearch } from 'pref-search/engine';
import { critiquesOf, shop } from './catalogs.js';
import { fileOf, shopFiles } from './files.js';
import { time } from './timing.js';

/** Whole commands, from the start of the process. */
export async function commands() {
  const [{ file }, source] = [await shopFiles(100_000), shop(1000, 6)];
  const catalog = createCatalog(source.items, source.schema);
  const cases = Array.from({ length: 10_000 }, (_, turn) => {
    const search = createSearch(catalog);
    for (const preference of critiquesOf(source, turn, 3)) search.prefer(preference);
    return JSON.stringify(search.toCase());
  });
  const work = {
    'node alone': ['--eval', ''],
    '--help': ['dist/cli.js', '--help'],
    'search, 2,930 items': ['dist/cli.js', 'search', 'demo/data/houses.json'],
    'search, 100,000 items': ['dist/cli.js', 'search', file],
    'check, 100,000 items': ['dist/cli.js', 'check', file],
    'learn, 10,000 cases on 100,000 items': ['dist/cli.js', 'learn', file, fileOf('cases.jsonl', cases.join('\n'))],
    'simulate, 20 visitors on 2,930 items': [
      'dist/cli.js',
      'simulate',
      'demo/data/houses.json',
      '--visitors',
      '20',
      '--suggestions',
      '3',
    ],
  };
  return Object.entries(work).map(([name, words]) => ({
    work: name,
    ...time(3, () => execFileSync(process.execPath, words, { stdio: 'ignore' })),
  }));
}

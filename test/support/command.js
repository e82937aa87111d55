import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after } from 'node:test';

const folder = mkdtempSync(join(tmpdir(), 'pref-search-'));
after(() => rmSync(folder, { recursive: true }));

export const run = (...words) =>
  spawnSync(process.execPath, ['dist/cli.js', ...words], { encoding: 'utf8', timeout: 120_000 });

/** The path of a new file, which holds the text if one is given. */
export function file(name, text) {
  if (text !== undefined) writeFileSync(join(folder, name), text);
  return join(folder, name);
}

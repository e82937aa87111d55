import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after } from 'node:test';
import { pathToFileURL } from 'node:url';
import manifest from '../../package.json' with { type: 'json' };
import { launch } from '../support/running.js';

const root = mkdtempSync(join(tmpdir(), 'pref-search-package-'));
after(() => rmSync(root, { recursive: true }));

// What npm and git tell a script about this checkout would lead the commands below back into it.
export const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(GIT_|npm_(package|lifecycle|config_local_prefix))/.test(name)),
);
env.PATH = env.PATH.split(':')
  .filter((folder) => !folder.endsWith('node_modules/.bin'))
  .join(':');
export const run = async (command, cwd) => (await launch(command, { cwd, env })).output;

export const EXAMPLES = readdirSync('examples').filter((name) => existsSync(`examples/${name}/package.json`));

export async function tarball() {
  await run(`npm pack --pack-destination "${root}"`, '.');
  return join(root, `${manifest.name}-${manifest.version}.tgz`);
}

/** The address of a repository that holds the working tree as it is, committed or not. */
export async function repository() {
  const folder = join(root, 'repository');
  const files = execFileSync('git', ['ls-files', '-z', '--cached', '--others', '--exclude-standard'], {
    encoding: 'utf8',
  });
  for (const file of files.split('\0').filter((name) => name && existsSync(name))) cpSync(file, join(folder, file));
  const git = 'git -c user.name=test -c user.email=test@example.com -c commit.gpgsign=false';
  await run(`git init --quiet && git add --all && ${git} commit --quiet --message "The working tree"`, folder);
  return `git+${pathToFileURL(folder)}`;
}

/** A project outside the checkout that has installed the package from `source`, with what the examples ask for. */
export async function projectWith(source, name) {
  const folder = join(root, name);
  const dependencies = Object.fromEntries(
    ['@types/node', '@types/react'].map((types) => [types, manifest.devDependencies[types]]),
  );
  for (const example of EXAMPLES) {
    const needs = JSON.parse(readFileSync(`examples/${example}/package.json`, 'utf8'));
    Object.assign(dependencies, needs.dependencies, needs.devDependencies, { 'pref-search': source });
  }
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), JSON.stringify({ private: true, type: 'module', dependencies }));
  await run('npm install --prefer-offline --no-audit --no-fund', folder);

  const filter = (path) => !/node_modules|dist$/.test(path);
  cpSync('examples', join(folder, 'examples'), { recursive: true, filter });
  cpSync('examples/tents.json', join(folder, 'tents.json'));
  for (const file of ['consumer.ts', 'consumer-react.tsx']) cpSync(`test/built/${file}`, join(folder, file));
  return folder;
}

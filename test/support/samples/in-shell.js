import assert from 'node:assert/strict';
import { existsSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { after } from 'node:test';
import manifest from '../../../package.json' with { type: 'json' };
import { launch } from '../running.js';

const RUN = /^(\w+=\S* )*(pref-search|node|curl|cp|cat|mkdir|echo)\b/;

/** Commands that would install, build or test the project. They are checked, not run. */
const CHECKED = [
  [/^npm (?:run (?:-s )?([\w:-]+)|(start|test))/, (name, short) => Object.hasOwn(manifest.scripts, name ?? short)],
  [/^npm (?:ci|pack|install)$/, () => true],
  [
    /^npm install (.+)/,
    (names) =>
      names
        .split(' ')
        .every(
          (name) =>
            /^-|^[./]+$|pref-search/.test(name) ||
            name in { ...manifest.peerDependencies, ...manifest.devDependencies },
        ),
  ],
  [/^npx ([\w-]+)/, (name) => existsSync(`node_modules/.bin/${name}`)],
  [/^(?:cd )?((?:\.ci|examples)\/\S+)$/, existsSync],
];

/** Runs samples in a reader's folder. A server runs on for the samples after it, until the next one starts. */
export function shellIn(folder) {
  const env = { ...process.env, PATH: join(folder, 'node_modules/.bin') + delimiter + process.env.PATH };
  let server;
  after(() => server?.stop());

  async function run(command, serves) {
    if (!serves) return (await launch(command, { cwd: folder, env })).output;
    await server?.stop();
    server = await launch(command, { cwd: folder, env, serves });
    const { status } = await fetch(server.address);
    assert.ok(/ preview /.test(command) ? status === 200 : status < 500, `${command} answers with ${status}`);
    return server.output;
  }

  return {
    async sh({ code }) {
      for (const command of commandsIn(code)) {
        const [pattern, holds] = CHECKED.find(([pattern]) => pattern.test(command)) ?? [];
        if (pattern) {
          assert.ok(holds(...pattern.exec(command).slice(1)), `"${command}" names something that is not there.`);
          continue;
        }
        assert.match(command, RUN, 'The test does not know this command.');
        assert.doesNotMatch(
          command,
          /https?:\/\/(?!127\.0\.0\.1|localhost|[\w.]*example\b)|^curl (?!.*(127\.0\.0\.1|localhost))/s,
          'A sample reaches only loopback.',
        );
        await run(command.replace(/\s*&$/, ''), /\bpref-search (preview|serve)\b/.test(command));
      }
    },

    async node({ code, words }, compiled) {
      writeFileSync(join(folder, 'sample.js'), compiled);
      const printed = (await run('node sample.js', words.includes('server'))).split('\n');
      for (const [, promised] of code.matchAll(/^console\.log\(.*\); \/\/ (.+)$/gm))
        assert.ok(printed.includes(promised), `It prints ${printed}, not ${promised}`);
    },
  };
}

/** One command a line, unless a backslash or an open quote carries it on. */
function commandsIn(code) {
  const lines = code.replace(/\\\n/g, ' ').match(/(?:#.*|'[^']*'|"[^"]*"|[^\n'"])+/g);
  return lines
    .map((line) => line.replace(/(^|\s)#[^"]*$/, '').trim())
    .flatMap((line) => (/^(cd|npm) /.test(line) ? line.split(' && ') : line))
    .map((line) => line.replace(/^(npx pref-search|node dist\/cli\.js)/, 'pref-search'))
    .filter(Boolean);
}

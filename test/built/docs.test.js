// Runs every fenced sample of README.md and docs/, in order, in a folder that has the files of demo/data and of
// support/samples/folder.js. Words after the language are not shown to readers. A word with a dot in it names the
// catalog that the sample applies to, in place of houses.json.
//
//   html       A page, or a piece of one. Each search in it must show items, with no error. example.com is the test's site,
//              which is also an endpoint for the houses.
//   js, ts     In a page with a search, followed by a critique and a choice. In Node if it imports only the engine, the
//              server or node: modules, or says `node`. There, `console.log(…); // text` must print that text, and
//              `js server` must print its loopback address. Types are checked.
//   jsx, tsx   The default export is rendered with React. Likewise `vue`.
//   json       A schema. Or say what it is: catalog, prior, messages, preferences, filter, cases, or output (only parsed).
//   css        Must be valid, use variables that exist, and change how the search looks.
//   http       A Content-Security-Policy that a visit must not violate.
//   sh         Each command must succeed. `preview` and `serve` are started and probed, and run on until the next does.
//              Commands of npm are checked against package.json.
//   text       Not code. Nor is a diagram drawn with box characters.
//
// A sample with the word `opensearch` is left to the server's tests. Any other kind of block fails.
import assert from 'node:assert/strict';
import { existsSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { transformSync } from 'esbuild';
import { readersFolder } from '../support/samples/folder.js';
import { pagesOn } from '../support/samples/in-page.js';
import { shellIn } from '../support/samples/in-shell.js';
import { anchorsOf, linksOf, PAGES, samplesOf } from '../support/samples/markdown.js';
import { typeCheck } from '../support/type-check.js';

const folder = readersFolder();
const [pages, shell] = [await pagesOn(folder), shellIn(folder)];

function script(sample) {
  const imported = [...sample.code.matchAll(/(?:from|import) ['"](.+?)['"]/g)].map(([, name]) => name);
  const isForNode =
    imported.length > 0 && imported.every((name) => /^(node:|pref-search\/(engine|server)$)/.test(name));
  if (!isForNode && !sample.words.some((word) => word === 'node' || word === 'server')) return pages.script(sample);
  return shell.node(sample, transformSync(sample.code, { loader: 'tsx', jsx: 'automatic' }).code);
}

const { html, http, json, css, vue, react } = pages;
const RUNNERS = { html, http, json, css, vue, jsx: react, tsx: react, js: script, ts: script, sh: shell.sh };
const isLeftOut = ({ language, words, code }) =>
  words.includes('opensearch') || language === 'text' || (language === '' && /[─│]/.test(code));

const typed = [];
for (const path of PAGES) {
  for (const [at, sample] of samplesOf(path).entries()) {
    if (isLeftOut(sample)) continue;
    const { language, code } = sample;
    if (/^tsx?$/.test(language)) typed.push([join(folder, `${path.replace(/\W/g, '-')}-${at + 1}.${language}`), code]);
    test(`${path}, sample ${at + 1} runs: ${code.split('\n')[0].slice(0, 60)}`, async () => {
      assert.ok(Object.hasOwn(RUNNERS, language), `The test cannot run a block of the kind "${language}".`);
      await RUNNERS[language](sample);
    });
  }
}

test('the samples in TypeScript compile', () => {
  for (const [file, code] of typed) writeFileSync(file, code);
  assert.deepEqual(
    typeCheck(
      typed.map(([file]) => file),
      { skipLibCheck: true },
    ).faults,
    [],
  );
});

test('each relative link leads to a file, and to a heading in it', () => {
  const isBroken = (path, link) => {
    const [file, anchor] = decodeURI(link).split('#');
    const target = file ? join(dirname(path), file) : path;
    return !existsSync(target) || (anchor && target.endsWith('.md') && !anchorsOf(target).includes(anchor));
  };
  const broken = PAGES.flatMap((path) =>
    linksOf(path)
      .filter((link) => !/^\w+:/.test(link) && isBroken(path, link))
      .map((link) => `${path}: ${link}`),
  );
  assert.deepEqual(broken, []);
});

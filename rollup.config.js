import { readdirSync, readFileSync } from 'node:fs';
import minifyHtml from '@lit-labs/rollup-plugin-minify-html-literals';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import terser from '@rollup/plugin-terser';
import { transformSync } from 'esbuild';
import { dts } from 'rollup-plugin-dts';
import esbuild from 'rollup-plugin-esbuild';

const LANGUAGES = 'packages/elements/languages';
const THEMES = 'packages/elements/themes';
const input = {
  index: 'packages/elements/src/index.ts',
  engine: 'packages/engine/src/index.ts',
  react: 'packages/elements/src/react.ts',
};
const dependencies = /^(lit|react$|@lit\/|@floating-ui\/|@leeoniya\/|commander|d3-dsv|pure-rand|node:)/;
const compile = () => [nodeResolve({ extensions: ['.ts', '.js'], browser: true }), esbuild({ target: 'es2022' })];

/** Writes each language as a script that adds itself, which serves a script tag and an import alike. */
const languages = {
  name: 'languages',
  generateBundle() {
    for (const file of readdirSync(LANGUAGES)) {
      const { about, ...messages } = JSON.parse(readFileSync(`${LANGUAGES}/${file}`, 'utf8'));
      const code = file.replace('.json', '');
      const { code: source } = transformSync(
        `/*! ${about} */ (globalThis.prefSearchLanguages ??= {}).${code} = ${JSON.stringify(messages)};`,
        { minify: true },
      );
      this.emitFile({ type: 'asset', fileName: `languages/${code}.js`, source });
    }
  },
};

const themes = {
  name: 'themes',
  generateBundle() {
    for (const file of readdirSync(THEMES))
      this.emitFile({ type: 'asset', fileName: `themes/${file}`, source: readFileSync(`${THEMES}/${file}`) });
  },
};

export default [
  {
    input: input.index,
    output: {
      file: 'dist/pref-search.js',
      format: 'iife',
      name: 'PrefSearch',
      banner:
        '/*! pref-search, MIT licence. Includes Lit (BSD-3-Clause, Google LLC), Floating UI and uFuzzy (MIT), and d3-dsv (ISC, Mike Bostock). */',
    },
    // ASCII only, because a classic script is decoded in the page's encoding, whatever that is.
    plugins: [...compile(), minifyHtml(), terser({ ecma: 2020, format: { ascii_only: true, comments: /^!/ } })],
  },
  {
    input: { ...input, cli: 'packages/cli/src/index.ts' },
    external: dependencies,
    output: {
      dir: 'dist',
      chunkFileNames: 'shared-[name].js',
      banner: ({ name }) => (name === 'cli' ? '#!/usr/bin/env node' : ''),
    },
    plugins: [...compile(), languages, themes],
  },
  {
    input,
    external: dependencies,
    output: { dir: 'dist', chunkFileNames: 'shared-[name].d.ts' },
    plugins: [dts({ tsconfig: 'tsconfig.json', respectExternal: true, compilerOptions: { stripInternal: true } })],
  },
];

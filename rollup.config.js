import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { resolve } from 'node:path';
import minifyHtml from '@lit-labs/rollup-plugin-minify-html-literals';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import terser from '@rollup/plugin-terser';
import { transformSync } from 'esbuild';
import { dts } from 'rollup-plugin-dts';
import esbuild from 'rollup-plugin-esbuild';

const LANGUAGES = 'packages/elements/languages';
const THEMES = 'packages/elements/themes';
const WORKER = 'packages/elements/src/port/worker.ts';
const input = {
  index: 'packages/elements/src/index.ts',
  engine: 'packages/engine/src/index.ts',
  react: 'packages/elements/src/react.ts',
  server: 'packages/server/src/index.ts',
};
const { version, dependencies, peerDependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
const external = new RegExp(`^(node:|(${Object.keys({ ...dependencies, ...peerDependencies }).join('|')})(/|$))`);
const BANNERS = { cli: '#!/usr/bin/env node', react: "'use client';" };
// esbuild makes each key of a JSON file an export, so only the version is kept of package.json.
const compile = () => [
  nodeResolve({ extensions: ['.ts', '.js'], browser: true }),
  esbuild({ target: 'es2022', loaders: { '.json': 'json' } }),
];

// On a server, in a worker and as a second copy, the script ends before Lit starts: Lit needs a page, and claims a Trusted Types name.
const runOnce = `
  if (!globalThis.document) return;
  const firstCopy = customElements.get('pref-search');
  if (firstCopy) {
    if (firstCopy.version !== '${version}')
      console.warn('<pref-search> ${version} is not used: version ' + firstCopy.version + ' was loaded first.');
    return globalThis.PrefSearch;
  }`;

/** Makes the single script its own worker. */
const ownWorker = {
  name: 'own-worker',
  load: (id) => (id.endsWith('bundled-worker.ts') ? 'export const bundledWorker = undefined;' : null),
  // A module cannot hold a return, but the function that it ends up in can.
  transform: (code, id) => (id === resolve(WORKER) ? `${code};\nRUN_ONCE();` : null),
  renderChunk: (code) => code.replace('RUN_ONCE();', runOnce),
};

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

/** Chunks are named after their contents, so those of an earlier build would stay and be packed. */
const withoutOldChunks = {
  name: 'without-old-chunks',
  writeBundle(_, written) {
    for (const file of readdirSync('dist')) if (file.startsWith('shared-') && !written[file]) rmSync(`dist/${file}`);
  },
};

export default [
  {
    input: 'packages/elements/src/script.ts',
    output: {
      file: 'dist/pref-search.js',
      format: 'iife',
      name: 'PrefSearch',
      banner:
        '/*! pref-search, MIT licence. Includes Lit (BSD-3-Clause, Google LLC), Floating UI and uFuzzy (MIT), and d3-dsv (ISC, Mike Bostock). */',
    },
    // ASCII only, because a classic script is decoded in the page's encoding, whatever that is.
    plugins: [
      ...compile(),
      ownWorker,
      minifyHtml(),
      terser({ ecma: 2020, compress: { passes: 2 }, format: { ascii_only: true, comments: /^!/ } }),
    ],
  },
  {
    input: {
      ...input,
      cli: 'packages/cli/src/index.ts',
      'catalog-thread': 'packages/server/src/memory/catalog-thread.ts',
    },
    // With this and hoistTransitiveImports, no bare imports are left over for a host's bundler to warn of.
    treeshake: { moduleSideEffects: 'no-external' },
    external,
    output: {
      dir: 'dist',
      chunkFileNames: 'shared-[name].js',
      hoistTransitiveImports: false,
      banner: ({ name }) => BANNERS[name] ?? '',
    },
    plugins: [...compile(), languages, themes, withoutOldChunks],
  },
  // With its libraries, since no import map reaches a worker.
  { input: WORKER, output: { file: 'dist/worker.js' }, plugins: [...compile(), terser()] },
  {
    input,
    external,
    output: { dir: 'dist', chunkFileNames: 'shared-[name].d.ts' },
    plugins: [dts({ tsconfig: 'tsconfig.json', respectExternal: true, compilerOptions: { stripInternal: true } })],
  },
];

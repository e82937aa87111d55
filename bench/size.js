import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { buildSync } from 'esbuild';

const PARTS = {
  'Lit, with context': /node_modules\/@?lit/,
  'Floating UI, uFuzzy and d3-dsv': /node_modules/,
  'reading files and inference': /engine\/src\/(reading|inference|catalog|json)/,
  'typing, place and time': /engine\/src\/(typing|context)/,
  'ranking, strategies and the rest of the engine': /engine/,
  styles: /styles\.ts/,
  'elements, ports and English': /elements/,
};

/** The script, gzipped, and each part's share of it. Shares are those of the minified source. */
export function size() {
  const whole = gzipSync(readFileSync('dist/pref-search.js')).length;
  const { metafile } = buildSync({
    entryPoints: ['packages/elements/src/script.ts'],
    bundle: true,
    minify: true,
    metafile: true,
    write: false,
    format: 'esm',
  });
  const inputs = Object.entries(Object.values(metafile.outputs)[0].inputs);
  const partOf = (path) => Object.keys(PARTS).find((name) => PARTS[name].test(path));
  const bytesOf = (some) => some.reduce((sum, [, { bytesInOutput }]) => sum + bytesInOutput, 0);
  const shareOf = (part) => bytesOf(inputs.filter(([path]) => partOf(path) === part)) / bytesOf(inputs);
  return [
    { part: 'all', bytes: whole },
    ...Object.keys(PARTS).map((part) => ({ part, bytes: Math.round(whole * shareOf(part)) })),
  ];
}

import { publicManifest } from './scripts/manifest/public-manifest.js';

export default {
  globs: ['packages/elements/src/**/*.ts'],
  outdir: 'dist',
  litelement: true,
  packagejson: false,
  plugins: [publicManifest()],
};

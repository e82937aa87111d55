export default { globs: ['packages/elements/src/**/*.ts'], outdir: 'dist', litelement: true, packagejson: false };

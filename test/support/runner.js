import { esbuildPlugin } from '@web/dev-server-esbuild';
import { chromeLauncher } from '@web/test-runner-chrome';
import manifest from '../../package.json' with { type: 'json' };

/** The sources import the version from package.json, which only a bundler can do. */
const versionModule = {
  name: 'version',
  serve: ({ path }) =>
    path === '/package.json' ? { body: `export const version = '${manifest.version}';`, type: 'js' } : undefined,
};

/** How the element tests run, in any browser that Puppeteer can launch. */
export function configFor(name, launchOptions) {
  return {
    files: 'test/elements/*.test.js',
    hostname: '127.0.0.1',
    nodeResolve: { exportConditions: ['browser', 'production'] },
    // One page at a time: only the page in front has the focus and real key presses.
    browsers: [Object.assign(chromeLauncher({ concurrency: 1, launchOptions }), { name })],
    browserStartTimeout: 90_000,
    plugins: [versionModule, esbuildPlugin({ ts: true, target: 'es2022', tsconfig: 'tsconfig.json' })],
    testFramework: { config: { timeout: 15_000 } },
    filterBrowserLogs: ({ args }) => !String(args[0]).startsWith('<pref-search>'),
  };
}

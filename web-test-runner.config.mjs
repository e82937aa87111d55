import { esbuildPlugin } from '@web/dev-server-esbuild';
import { chromeLauncher } from '@web/test-runner-chrome';
import { chromiumOptions } from './scripts/browser.js';

export default {
  files: 'test/elements/*.test.js',
  hostname: '127.0.0.1',
  nodeResolve: { exportConditions: ['browser', 'production'] },
  // One page at a time: only the page in front has the focus and real key presses.
  browsers: [chromeLauncher({ concurrency: 1, launchOptions: chromiumOptions() })],
  plugins: [esbuildPlugin({ ts: true, target: 'es2022', tsconfig: 'tsconfig.json' })],
  testFramework: { config: { timeout: 15_000 } },
  filterBrowserLogs: ({ args }) => !String(args[0]).startsWith('<pref-search>'),
};

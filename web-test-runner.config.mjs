import { chromiumOptions } from './scripts/browser.js';
import { configFor } from './test/support/runner.js';

export default configFor('Chromium', chromiumOptions());

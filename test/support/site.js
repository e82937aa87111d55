import { after } from 'node:test';
import { chromium } from 'playwright-core';
import { chromiumOptions } from '../../scripts/browser.js';
import { serveDemo } from '../../scripts/serve-demo.js';

/** The demo site and a browser, for as long as the test file runs. */
export async function startSite() {
  const [{ server, address }, browser] = await Promise.all([serveDemo(), chromium.launch(chromiumOptions())]);
  after(() => Promise.all([browser.close(), server.close()]));

  /** Opens a page of the demo, or with `html`, a page that has only that. `page.faults` lists what went wrong in it. */
  return async function open(path, { html, prepare, ...context } = {}) {
    const page = await (await browser.newContext({ locale: 'en-US', ...context })).newPage();
    page.setDefaultTimeout(15_000);
    page.faults = [];
    page.on('pageerror', (error) => page.faults.push(error.message));
    page.on('console', (line) => line.type() === 'error' && page.faults.push(line.text()));
    page.on('request', (request) => request.url().startsWith(address) || page.faults.push(request.url()));
    const body = `<!doctype html><link rel="icon" href="icon.svg">${html}`;
    if (html) await page.route(address + path, (route) => route.fulfill({ contentType: 'text/html', body }));
    await prepare?.(page);
    await page.goto(address + path);
    return page;
  };
}

export const part = (within, name) => within.locator(`[part~="${name}"]`);
export const viewOf = (page) =>
  page
    .locator('pref-search')
    .last()
    .evaluate((search) => search.view);

import { once } from 'node:events';
import { createServer } from 'node:http';
import { after } from 'node:test';
import { chromium } from 'playwright-core';
import sirv from 'sirv';
import { chromiumOptions } from '../../scripts/browser.js';

const TYPES = { html: 'text/html; charset=utf-8', js: 'text/javascript', css: 'text/css', json: 'application/json' };

/**
 * A site on a loopback port of its own, for as long as the test file runs. It serves `files`, then the folders.
 * A file is a text, or a function that answers the request itself. A `lenient` site accepts any POST, and looks for
 * a file that it lacks without the first folders of its path.
 */
export async function startHost(folders, files = {}, { lenient = false } = {}) {
  const statics = folders.map((folder) => sirv(folder, { dev: true }));
  const server = createServer(function answer(request, response) {
    const name = new URL(request.url, 'http://127.0.0.1').pathname.slice(1);
    const file = files[name];
    const missing = () => {
      if (lenient && name.includes('/'))
        return answer(Object.assign(request, { url: name.slice(name.indexOf('/')) }), response);
      response.writeHead(name === 'favicon.ico' ? 204 : 404).end();
    };
    const fromFolder = (at) => (statics[at] ? statics[at](request, response, () => fromFolder(at + 1)) : missing());
    if (lenient && request.method === 'POST' && !file) return response.writeHead(204).end();
    if (file === undefined) return fromFolder(0);
    response.setHeader('content-type', TYPES[name.split('.').at(-1)] ?? 'text/plain');
    return typeof file === 'function' ? file(request, response) : response.end(file);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  after(() => server.close().closeAllConnections());
  const address = `http://127.0.0.1:${server.address().port}/`;

  let pages = 0;
  /** Adds a page, and gives its address. */
  const page = (html, headers = {}) => {
    const name = `page-${++pages}.html`;
    files[name] = (_, response) => response.writeHead(200, headers).end(`<!doctype html>${html}`);
    return address + name;
  };
  return { address, files, page };
}

/** A browser for as long as the test file runs. Its pages list their `faults`, `warnings` and policy `violations`. */
export async function startBrowser() {
  // Only loopback can be reached, whatever address a page names.
  const { args, ...options } = chromiumOptions();
  const browser = await chromium.launch({
    ...options,
    args: [...args, '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1'],
  });
  after(() => browser.close());
  return async function visit(address, prepare) {
    const page = Object.assign(await browser.newPage({ locale: 'en-US' }), {
      faults: [],
      warnings: [],
      violations: [],
    });
    page.setDefaultTimeout(20_000);
    page.on('pageerror', (error) => page.faults.push(error.message));
    page.on('console', (line) => ({ error: page.faults, warning: page.warnings })[line.type()]?.push(line.text()));
    await page.exposeFunction('violated', (directive) => page.violations.push(directive));
    await page.addInitScript(() =>
      addEventListener('securitypolicyviolation', (event) => window.violated(event.violatedDirective)),
    );
    await prepare?.(page);
    await page.goto(address);
    return page;
  };
}

/** Taps a card's price and asks for less, in a page or a frame. Resolves to the text of the chip. */
export async function askForCheaper(within) {
  await within.locator('[part~=candidate] [data-attribute=price]').first().click();
  await within.locator('[data-op=below]').click();
  return within.locator('[part~=edit]').first().innerText();
}

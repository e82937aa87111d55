import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setTimeout as pause } from 'node:timers/promises';
import { startBrowser, startHost } from '../support/hosts.js';

const items = [1, 2, 3].map((id) => ({ id, name: `Tent ${id}`, price: id * 100 }));
const held = new Set();
const site = await startHost(['dist'], {
  'tents.json': JSON.stringify(items),
  'slow.json': (_, response) => held.add(response.on('close', () => held.delete(response))),
});
const visit = await startBrowser();

/** Runs in the page. Of every ten searches, most leave while they load, one when it has, and one with its menu open. */
async function comeAndGo(times) {
  const turn = () => new Promise((resolve) => setTimeout(resolve));
  const within = (root, selector) =>
    root.querySelector(selector) ??
    [...root.querySelectorAll('*')].map((one) => one.shadowRoot && within(one.shadowRoot, selector)).find(Boolean);
  const shown = async (selector) => within(document, selector) ?? turn().then(() => shown(selector));
  window.gone = [];
  for (let count = 0; count < times; count++) {
    const search = document.createElement('pref-search');
    const kind = count % 10;
    search.src = kind < 2 ? 'tents.json' : `slow.json?${count}`;
    search.remember = 'tents';
    search.setAttribute('url-key', 'tents');
    document.body.append(search);
    await (kind < 2 ? shown('[data-attribute=price]') : kind < 6 ? turn() : undefined);
    if (kind === 1) {
      (await shown('[data-attribute=price]')).click();
      await shown('dialog[open]');
    }
    search.remove();
    for (const type of ['pref-error', 'pref-change'])
      search.addEventListener(type, () => console.error(`Late ${type}`));
    window.gone.push(new WeakRef(search));
  }
}

test('200 searches that come and go leave no listener, request, worker, error or element behind', async () => {
  const page = await visit(site.page('<script src="pref-search.js"></script><p>Shop</p>'));
  const browser = await page.context().newCDPSession(page);
  const listeners = () =>
    Promise.all(
      ['window', 'document', 'document.documentElement', 'document.body', 'visualViewport'].map(async (expression) => {
        const { objectId } = (await browser.send('Runtime.evaluate', { expression })).result;
        return (await browser.send('DOMDebugger.getEventListeners', { objectId })).listeners.map(({ type }) => type);
      }),
    );
  const alive = async () => {
    await browser.send('HeapProfiler.collectGarbage');
    return page.evaluate(() => window.gone.filter((search) => search.deref()).length);
  };
  const before = await listeners();
  await page.evaluate(comeAndGo, 200);
  await page.evaluate(() => history.pushState(null, '', '/next-route'));

  const leftOver = async () => ({ elements: await alive(), requests: held.size, workers: page.workers().length });
  for (let tries = 0; tries < 30 && Object.values(await leftOver()).some(Boolean); tries++) await pause(100);
  assert.deepEqual(await leftOver(), { elements: 0, requests: 0, workers: 0 });
  assert.deepEqual(await listeners(), before);
  assert.deepEqual([page.faults, page.url()], [[], `${site.address}next-route`]);
});

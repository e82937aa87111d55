import { once } from 'node:events';
import { createServer } from 'node:http';
import { csvFormat } from 'd3-dsv';
import { chromium } from 'playwright-core';
import sirv from 'sirv';
import { chromiumOptions } from '../scripts/browser.js';
import { shop } from './catalogs.js';
import { fileOf, folder } from './files.js';
import { summary } from './timing.js';

/** Runs in the page. Each time runs from a click or a key to the frame after the one that shows its result. */
async function measure([src, visits]) {
  const all = (root, selector) =>
    [...(root.shadowRoot?.children ?? []), ...root.children].flatMap((child) => [
      ...(child.matches(selector) ? [child] : []),
      ...all(child, selector),
    ]);
  const search = document.createElement('pref-search');
  const one = (selector) => all(search, selector)[0];
  const frame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
  const times = {};
  async function timed(name, selector, act) {
    // What is waited for is drawn in a shadow root, so each of them is watched.
    const roots = [search, ...all(search, '*')].flatMap(({ shadowRoot }) => shadowRoot ?? []);
    const done = new Promise((resolve) => {
      if (!selector) return search.addEventListener('pref-change', resolve, { once: true });
      const observer = new MutationObserver(() => one(selector) && resolve(observer.disconnect()));
      for (const root of roots)
        observer.observe(root, { subtree: true, childList: true, attributes: true, characterData: true });
    });
    const start = performance.now();
    act();
    await done;
    await frame();
    (times[name] ??= []).push(performance.now() - start);
    await pause(150 + 17 * Math.random());
  }
  const set = (field, value, type) => Object.assign(field, { value }).dispatchEvent(new Event(type, { bubbles: true }));

  await timed('first paint', '', () => {
    search.setAttribute('src', src);
    document.body.append(search, Object.assign(document.createElement('script'), { src: 'pref-search.js' }));
  });
  for (let visit = 0; visit < visits; visit++) {
    for (const [at, attribute] of ['price', 'rating', 'weight'].entries()) {
      const values = all(search, `[part~=value][data-attribute=${attribute}]`);
      await timed('opening a menu', 'dialog[open]', () => values[(visit + at) % values.length].click());
      await timed('tap to paint', '', () => one(`[data-op=${(visit >> at) & 1 ? 'above' : 'below'}]`).click());
    }
    await timed('a key in the box', '#understood b', () =>
      set(one('input[type=search]'), `oak under ${200 + visit}`, 'input'),
    );
    set(one('input[type=search]'), '', 'input');
    await pause(50);
    if (visit === 0)
      await timed('opening the plot', '[part=plot] svg circle, [part=plot] svg path[d*=h]', () =>
        one('[part=plot] summary').click(),
      );
    if (visit === 0) one('[part=plot] summary').click();
    await search.clear();
  }
  return times;
}

/** The widget in Chromium, with `src` and no schema. */
export async function browser() {
  const [files, dist] = [sirv(folder, { dev: true }), sirv('dist', { dev: true })];
  const server = createServer((request, response) => files(request, response, () => dist(request, response)));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  fileOf('index.html', '<!doctype html><html lang="en"><body style="font-family: system-ui"><h1>Shop</h1>');
  const chrome = await chromium.launch(chromiumOptions());
  const rows = [];
  for (const [count, format] of [
    [1000, 'json'],
    [100_000, 'json'],
    [100_000, 'csv'],
  ]) {
    const { items } = shop(count, 8);
    fileOf(`shop.${format}`, format === 'json' ? JSON.stringify(items) : csvFormat(items));
    const run = async (visits, isTraced) => {
      const page = await chrome.newPage({ viewport: { width: 1280, height: 900 } });
      await page.goto(`http://127.0.0.1:${server.address().port}/`);
      if (isTraced) await chrome.startTracing(page, { categories: ['disabled-by-default-devtools.timeline'] });
      const times = await page.evaluate(measure, [`shop.${format}`, visits]);
      const result = isTraced ? mainThreadTasks(JSON.parse(await chrome.stopTracing()).traceEvents) : times;
      await page.close();
      return result;
    };
    // Tracing slows the page, so the times come from a visit without it.
    const [times, longest] = [await run(8, false), []];
    for (let load = 0; load < 5; load++) longest.push(Math.max(...(await run(1, true))));
    const about = { items: count, format };
    rows.push(...Object.entries(times).map(([work, list]) => ({ ...about, work, ...summary(list) })));
    rows.push({ ...about, work: 'the longest task of the page', ...summary(longest) });
  }
  await Promise.all([chrome.close(), server.close()]);
  return rows;
}

function mainThreadTasks(events) {
  const mains = events.filter(({ name, args }) => name === 'thread_name' && args.name === 'CrRendererMain');
  const isMain = ({ pid, tid }) => mains.some((main) => main.pid === pid && main.tid === tid);
  return events
    .filter((event) => event.name === 'RunTask' && event.dur > 1000 && isMain(event))
    .map(({ dur }) => dur / 1000);
}

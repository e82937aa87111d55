import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { buildSync } from 'esbuild';
import manifest from '../../package.json' with { type: 'json' };
import { askForCheaper, startBrowser, startHost } from '../support/hosts.js';
import { part } from '../support/site.js';

const script = readFileSync('dist/pref-search.js', 'utf8');
const bundle = (contents) =>
  buildSync({ stdin: { contents, resolveDir: '.' }, bundle: true, write: false }).outputFiles[0].text;
const shared = (body) => (_, response) => response.writeHead(200, { 'access-control-allow-origin': '*' }).end(body);
const cars = readFileSync('demo/data/used-cars.json');
const site = await startHost(['dist'], {
  'cars.json': shared(cars),
  'older.js': script.replaceAll(manifest.version, '0.0.1'),
  'app.js': bundle(`import 'pref-search'`),
  'lit-app.js': bundle(`import { html, render } from 'lit'; render(html\`<b id="app">Lit</b>\`, document.body)`),
});
const cdn = await startHost(['dist'], { 'shared/pref-search.js': shared(script) });
const visit = await startBrowser();

const tag = (src, attributes = '') => `<script src="${src}" ${attributes}></script>`;
const [own, search] = [tag('pref-search.js'), '<pref-search src="cars.json"></pref-search>'];
const under = (policy) => ({ 'content-security-policy': policy });
const trusting = (names) => under(`default-src 'self'; require-trusted-types-for 'script'; trusted-types ${names}`);

async function assertSearches(page, within = page) {
  assert.match(await askForCheaper(within), /^Price under/);
  assert.deepEqual([page.faults, page.violations], [[], []]);
}

/** A test on a page that is closed afterwards. */
function onPage(name, html, check = assertSearches, headers) {
  test(name, async () => {
    const page = await visit(site.page(html, headers));
    await check(page);
    await page.close();
  });
}

for (const attributes of ['', 'defer', 'async', 'type="module"']) {
  // Only a module needs a CORS header.
  const address = `${cdn.address}${attributes.includes('module') ? 'shared/' : ''}pref-search.js`;
  onPage(`the script runs from another origin as <script ${attributes}>`, tag(address, attributes) + search);
}

onPage(
  'a script from another origin finds its languages there',
  `<html lang="de">${tag(`${cdn.address}pref-search.js`)}${search}`,
  (page) => page.getByPlaceholder('Was suchen Sie?').waitFor(),
);

onPage(
  'properties and listeners that were set before the script came apply, and parts find their search',
  `<pref-search><pref-chips></pref-chips><pref-candidates></pref-candidates></pref-search>
   <script>
     const search = document.querySelector('pref-search');
     Object.assign(search, { catalog: ${cars}, candidates: 2 }).addEventListener('pref-change', () => (window.heard = true));
   </script>${own}`,
  async (page) => {
    await assertSearches(page);
    await page.evaluate(() => (document.querySelector('pref-search').candidates = 1));
    await part(page, 'candidate').nth(1).waitFor({ state: 'detached' });
    assert.equal(await page.evaluate(() => window.heard), true);
  },
);

test('a catalog in the page may arrive in pieces, after the script', async () => {
  site.files['slow.html'] = (_, response) => {
    response.write(
      `<!doctype html>${own}<pref-search><script type="application/json" slot="catalog">${cars.subarray(0, 5000)}`,
    );
    setTimeout(() => response.end(`${cars.subarray(5000)}</script></pref-search>`), 400);
  };
  await assertSearches(await visit(`${site.address}slow.html`));
});

onPage('a body that is swapped for its clone, with the script run again, searches', own + search, async (page) => {
  await part(page, 'candidate').first().waitFor();
  await page.evaluate(() => document.body.replaceWith(document.body.cloneNode(true)));
  await page.addScriptTag({ url: 'pref-search.js' });
  await assertSearches(page);
  assert.deepEqual(page.warnings, []);
});

const remembering = `${own}<pref-search src="cars.json" remember="cars"></pref-search>`;
for (const [kind, frame] of [
  ['of another origin', `src="${cdn.page(remembering.replace('cars.json', `${site.address}cars.json`))}"`],
  ['with srcdoc', `srcdoc='${remembering}'`],
  ['that is sandboxed, and so has no storage', `sandbox="allow-scripts allow-forms" src="${site.page(remembering)}"`],
]) {
  onPage(`it searches in a frame ${kind}`, `<iframe width="900" height="650" ${frame}></iframe>`, async (page) => {
    const inside = page.frameLocator('iframe');
    await assertSearches(page, inside);
    await part(inside, 'input').fill('wagon');
    await page.keyboard.press('Enter');
    await part(inside, 'chip').nth(1).waitFor();
    await inside.locator('[part~=candidate] [data-attribute=price]').first().click();
    await inside.locator('.entry').fill('12345');
    await part(inside, 'apply').click();
    await part(inside, 'chip').filter({ hasText: '12,345' }).waitFor();
    assert.deepEqual(page.faults, []);
  });
}

for (const [name, scripts, warning] of [
  ['the same version from another address is silent', own + tag(`${cdn.address}pref-search.js`)],
  ['the same version in a bundle is silent', own + tag('app.js')],
  ['another version warns', tag('older.js') + own, `${manifest.version} is not used: version 0.0.1`],
  [
    'another version in a bundle warns',
    tag('older.js') + tag('app.js'),
    `${manifest.version} cannot define pref-search`,
  ],
]) {
  onPage(`a second copy is harmless, and ${name}`, search + scripts, async (page) => {
    await assertSearches(page);
    assert.deepEqual(
      page.warnings.map((text) => text.includes(warning)),
      warning ? [true] : [],
    );
    assert.ok(await page.evaluate(() => document.querySelector('pref-search') instanceof window.PrefSearch.PrefSearch));
  });
}

onPage(
  'a tag that the host has taken is named in a warning',
  `<script>customElements.define('suggestion-list', class extends HTMLElement {})</script>${own}${search}`,
  async (page) => {
    await assertSearches(page);
    assert.match(page.warnings.join(), /cannot define suggestion-list:/);
  },
);

onPage(
  "under default-src 'self' nothing is blocked: the match, the histogram, the menu's place, the plot and a language",
  `${own}<pref-search src="cars.json" preferences='[{"attribute": "price", "op": "atMost", "value": 5000}]'></pref-search>`,
  async (page) => {
    const arc = part(page, 'match').locator('[stroke-dasharray]').first();
    assert.match(await arc.evaluate((circle) => getComputedStyle(circle).strokeDasharray), /^0\.\d+px, 1px$/);
    await part(page, 'plot').locator('summary').click();
    await part(page, 'plot').locator('section svg').first().waitFor();
    await page.locator('[part~=candidate] [data-attribute=price]').first().click();
    const [bars, slider] = await Promise.all(
      ['svg', 'input'].map((name) => part(page, 'histogram').locator(name).boundingBox()),
    );
    assert.ok(bars.width > 200 && Math.abs(slider.width - bars.width) < 30);
    assert.ok((await part(page, 'menu').boundingBox()).x > 0);
    await page.evaluate(() => (document.documentElement.lang = 'de'));
    await page.getByPlaceholder('Was suchen Sie?').waitFor();
    assert.deepEqual([page.faults, page.violations], [[], []]);
  },
  under("default-src 'self'"),
);

onPage(
  "under default-src 'self' a card of the host's own is not blocked",
  `${own}<pref-search src="cars.json"><template slot="card"><p>On offer</p></template></pref-search>`,
  async (page) => {
    await part(page, 'candidate').getByText('On offer').first().waitFor();
    assert.deepEqual([page.faults, page.violations], [[], []]);
  },
  under("default-src 'self'"),
);

const POLICIES = 'lit-html pref-search';
onPage(
  'Trusted Types need the two documented policies, even for two copies',
  search + own + tag('older.js'),
  assertSearches,
  trusting(POLICIES),
);

onPage(
  'a language loads under Trusted Types',
  `<html lang="de">${own}${search}`,
  async (page) => {
    await page.getByPlaceholder('Was suchen Sie?').waitFor();
    assert.deepEqual([page.faults, page.violations], [[], []]);
  },
  trusting(POLICIES),
);

for (const [order, scripts] of [
  ['before', own + tag('lit-app.js')],
  ['after', tag('lit-app.js') + own],
]) {
  onPage(
    `with 'allow-duplicates' it runs ${order} another Lit app`,
    search + scripts,
    async (page) => {
      await assertSearches(page);
      assert.equal(await page.locator('#app').innerText(), 'Lit');
    },
    trusting(`${POLICIES} 'allow-duplicates'`),
  );
}

onPage(
  "without 'allow-duplicates' the second Lit is refused, as documented",
  search + tag('lit-app.js') + own,
  (page) => assert.match(page.faults.join(), /"lit-html" already exists/),
  trusting(POLICIES),
);

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { file } from '../support/command.js';
import { askForCheaper } from '../support/hosts.js';
import { accessFaults } from '../support/axe.js';
import { part, startSite } from '../support/site.js';

const open = await startSite();
const KINDS = ['Ridge', 'Dome', 'Tunnel'];
const rowOf = (at) => [at, `Tent ${at}`, 100 + at * 15, 1 + (at % 4), KINDS[at % 3], 900 + at * 70, `/tents/${at}`];
const TENTS = ['id,name,price,sleeps,shape,grams,url', ...Array.from({ length: 24 }, (_, at) => rowOf(at))].join('\n');

const pick = (page, name, text) =>
  page.getByLabel('Choose a file').setInputFiles({ name, mimeType: '', buffer: Buffer.from(text) });
const labelsOn = (page) => part(part(page, 'card').first(), 'label').allInnerTexts();
const namesIn = (page) => page.locator('#attributes li').evaluateAll((rows) => rows.map((row) => row.dataset.name));
const labelsBecome = (page, labels) =>
  page.waitForFunction((wanted) => {
    const { attributes } = document.querySelector('pref-search').info.schema;
    return String(Object.values(attributes).map(({ label }) => label)) === wanted;
  }, String(labels));

async function configuring(name = 'tents.csv', options) {
  const page = await open('configure.html', options);
  await pick(page, name, TENTS);
  await part(page, 'card').first().waitFor();
  return page;
}

async function download(page, name) {
  const [file] = await Promise.all([page.waitForEvent('download'), page.getByRole('link', { name }).click()]);
  return [file.suggestedFilename(), readFileSync(await file.path(), 'utf8')];
}

test('the snippet and the downloads give the configured search, and the file goes nowhere', async () => {
  const [fileName, label] = ['Zelte "<b>&amp; #1 50%?.csv', '</script><b>Cost</b>'];
  const sent = [];
  const page = await configuring(fileName, {
    permissions: ['clipboard-read', 'clipboard-write'],
    prepare: (opened) => opened.on('request', (request) => sent.push(request)),
  });
  await page.getByLabel('Label of price').fill(label);
  await page.getByLabel('Show grams').uncheck();
  for (let place = (await namesIn(page)).indexOf('shape'); place > 0; place--)
    await page.getByLabel('Move shape up').click();
  await page.getByLabel('One item is a').fill('tent');
  await page.getByLabel('Prices are in').selectOption('EUR');
  await page.getByLabel('Strategy').selectOption('extremes');
  await page.getByLabel('Brand colour').fill('0a7d55');
  await page.getByLabel('Pop').check();
  await labelsBecome(page, ['Shape', label, 'Sleeps']);
  await page.getByRole('button', { name: 'Copy the snippet' }).click();
  const snippet = await page.evaluate(() => navigator.clipboard.readText());
  const folder = new Map([
    [fileName, TENTS],
    ['icon.svg', ''],
  ]);
  for (const name of ['schema', 'script', 'theme']) folder.set(...(await download(page, `Download the ${name}`)));

  const serveFolder = (route) => {
    const name = decodeURIComponent(new URL(route.request().url()).pathname.replace('/shop/', ''));
    if (!folder.has(name)) return route.fallback();
    return route.fulfill({
      body: folder.get(name),
      contentType: name.endsWith('.css') ? 'text/css' : 'text/javascript',
    });
  };
  const shop = await open('shop/page.html', {
    html: snippet,
    prepare: (opened) => opened.route('**/shop/*', serveFolder),
  });
  await part(shop, 'card').first().waitFor();
  assert.deepEqual(await labelsOn(shop), ['Shape', label, 'Sleeps']);
  assert.deepEqual(await part(shop, 'card').allTextContents(), await part(page, 'card').allTextContents());
  assert.match(await part(shop, 'card').first().innerText(), /€\d/);
  assert.equal(await part(shop, 'summary').innerText(), '24 tents');
  assert.equal(await shop.locator('pref-search').getAttribute('strategy'), 'extremes');
  // Only the theme fills Choose with the accent.
  const fill = await part(shop, 'choose')
    .first()
    .evaluate((button) => getComputedStyle(button).backgroundColor);
  assert.equal(fill, 'rgb(10, 125, 85)');

  assert.deepEqual(
    sent.filter((request) => request.method() !== 'GET' || /\?|Zelte/.test(request.url())),
    [],
  );
  assert.deepEqual(
    page.faults.filter((fault) => !fault.startsWith('blob:')),
    [],
  );
  assert.deepEqual(shop.faults, []);
});

test('attributes move by keyboard and by dragging, and the last one cannot be hidden', async () => {
  const page = await configuring();
  const [first, ...others] = await namesIn(page);
  await page.getByLabel(`Move ${first} down`).focus();
  for (let presses = 0; presses < 5; presses++) await page.keyboard.press('Enter');
  assert.deepEqual(await namesIn(page), [...others, first]);
  assert.equal(await page.evaluate(() => document.activeElement.ariaLabel), `Move ${first} down`);
  assert.equal(await page.locator('#moved').textContent(), `${first} is now 4 of 4.`);

  await page.locator('.grip').last().dragTo(page.locator('.grip').first());
  assert.deepEqual(await namesIn(page), [first, ...others]);
  for (const name of others) await page.getByLabel(`Show ${name}`).uncheck();
  assert.ok(await page.getByLabel(`Show ${first}`).isDisabled());
});

test('a bad file is explained by its name, and leaves the work so far', async () => {
  const page = await configuring();
  await page.getByLabel('Label of price').fill('Cost');
  for (const [name, text] of [
    ['cut.json', '[{"a": 1}, {"a":'],
    ['none.json', '[]'],
    ['blank.csv', ''],
  ]) {
    await pick(page, name, text);
    await page.getByRole('alert').getByText(`"${name}"`).waitFor();
    assert.doesNotMatch(await page.getByRole('alert').innerText(), /blob:/);
  }
  assert.equal(await page.locator('#file-name').innerText(), 'tents.csv');
  assert.equal(await page.getByLabel('Label of price').inputValue(), 'Cost');
  assert.equal(await page.locator('pref-search').count(), 1);
});

test('a dropped file opens with its warnings, and choosing an item stays on the page', async () => {
  const page = await open('configure.html');
  const dataTransfer = await page.evaluateHandle(
    (text) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], 'twice.csv'));
      return transfer;
    },
    `${TENTS}\n${rowOf(30).with(2, 'ask us')}`,
  );
  await page.dispatchEvent('h1', 'drop', { dataTransfer });
  assert.match(await page.locator('#warnings li').first().innerText(), /ask us/);
  await part(page, 'choose').first().click();
  await part(page, 'chosen').waitFor();
  assert.match(page.url(), /configure\.html$/);
});

for (const [width, colorScheme] of [
  [320, 'dark'],
  [1280, 'light'],
]) {
  test(`axe finds nothing in the configurator at ${width} px in ${colorScheme}`, async () => {
    const page = await open('', { viewport: { width, height: 800 }, colorScheme, reducedMotion: 'reduce' });
    await page.getByRole('link', { name: 'Configure' }).click();
    await page.waitForURL(/configure/);
    assert.deepEqual(await accessFaults(page), []);
    await page.getByRole('button', { name: 'Try sample homes' }).click();
    await page.getByText('2,930 homes').waitFor();
    assert.deepEqual(await accessFaults(page), []);
  });
}

test('the downloaded page works alone, from the disk, with its colour and its links', async () => {
  const page = await configuring();
  await page.getByLabel('Brand colour').fill('#0a7d55');
  await page.getByLabel('An item links to').fill('https://shop.example/?p={id}');
  const [saved] = await Promise.all([page.waitForEvent('download'), page.getByText('Download the page').click()]);
  await saved.saveAs(file('search.html'));
  await page.goto(pathToFileURL(file('search.html')).href);
  assert.match(await askForCheaper(page), /under/);
  assert.match(
    await part(page, 'title').first().getByRole('link').getAttribute('href'),
    /^https:\/\/shop\.example\/\?p=\d+$/,
  );
  assert.equal(
    await page.locator('pref-search').evaluate(({ style }) => style.getPropertyValue('--pref-accent')),
    '#0a7d55',
  );
});

import assert from 'node:assert/strict';
import { existsSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { buildSync } from 'esbuild';
import { publint } from 'publint';
import { formatMessage } from 'publint/utils';
import manifest from '../../package.json' with { type: 'json' };
import { askForCheaper, startBrowser, startHost } from '../support/hosts.js';
import { launch } from '../support/running.js';
import { part } from '../support/site.js';
import { typeCheck } from '../support/type-check.js';
import { env, EXAMPLES, projectWith, repository, run, tarball } from './projects.js';

const [packed, cloned] = await Promise.all([
  tarball().then((file) => projectWith(file, 'packed')),
  repository().then((address) => projectWith(address, 'cloned')),
]);
const visit = await startBrowser();
const installedIn = (project) => join(project, 'node_modules/pref-search');
const filesIn = (project) => readdirSync(join(installedIn(project), 'dist'), { recursive: true }).sort();
const SEARCH = '<pref-search src="/tents.json"></pref-search>';

async function assertSearches(address) {
  const page = await visit(address);
  assert.match(await askForCheaper(page), /^Price under/);
  assert.deepEqual(page.faults, []);
  await page.close();
}

/** Each import that the package offers, with patterns filled in, and the file behind it. */
function entriesOf(project) {
  return Object.entries(manifest.exports).flatMap(([path, target]) => {
    const [name, file] = [`pref-search${path.slice(1)}`, join(installedIn(project), target.default ?? target)];
    const fillings = path.endsWith('*') ? readdirSync(file.slice(0, -1)) : [''];
    assert.ok(fillings.length > 0, `${name} offers nothing.`);
    return fillings.map((filling) => ({
      name: name.replace('*', filling),
      file: file.replace('*', filling),
      isTyped: Boolean(target.types),
    }));
  });
}

for (const [source, project] of Object.entries({ 'npm pack': packed, 'a git URL': cloned })) {
  const site = await startHost([project]);

  test(`from ${source}, the script tag runs a search`, () =>
    assertSearches(site.page(`<script src="node_modules/pref-search/dist/pref-search.js"></script>${SEARCH}`)));

  test(`from ${source}, every export is there, and each script can be imported on a server`, async () => {
    for (const { name, file } of entriesOf(project)) {
      assert.ok(existsSync(file), `${name} is missing.`);
      // A process each, so that no entry leans on the stand-ins for the DOM that another has set up.
      if (file.endsWith('.js')) await run(`node --input-type=module --eval "import '${name}'"`, project);
    }
  });

  test(`from ${source}, the engine runs a search`, async () => {
    const program = `
      import { readFileSync } from 'node:fs';
      import { createSearch, readCatalog } from 'pref-search/engine';
      const search = createSearch(readCatalog(readFileSync('tents.json', 'utf8')));
      search.prefer({ attribute: 'sleeps', op: 'highest' });
      console.log(search.view().candidates[0].id);`;
    writeFileSync(join(project, 'search.js'), program);
    assert.equal(await run('node search.js', project), 'bell\n');
  });

  test(`from ${source}, every entry has types, which accept right use and refuse wrong use`, () => {
    const typed = entriesOf(project).filter(({ isTyped }) => isTyped);
    writeFileSync(
      join(project, 'entries.ts'),
      typed.map(({ name }, at) => `export * as entry${at} from '${name}';`).join('\n'),
    );
    const files = ['entries.ts', 'consumer.ts', 'consumer-react.tsx'].map((file) => join(project, file));
    const resolution = project === packed ? {} : { module: 'esnext', moduleResolution: 'bundler' };
    assert.deepEqual(
      typeCheck(files, { types: ['node'], typeRoots: [join(project, 'node_modules/@types')], ...resolution }).faults,
      [],
    );
  });

  test(`from ${source}, the command searches and previews`, async () => {
    const printed = await run(
      `npx --no pref-search search tents.json --json --preferences '[{"attribute": "price", "op": "highest"}]'`,
      project,
    );
    assert.equal(JSON.parse(printed).candidates[0].id, 'summit');
    const { address, stop } = await launch('npx --no pref-search preview tents.json', {
      cwd: project,
      env,
      serves: true,
    });
    await assertSearches(address).finally(stop);
  });
}

test('both ways install the same files', () => assert.deepEqual(filesIn(packed), filesIn(cloned)));

test('publint has nothing to say', async () => {
  const { messages, pkg } = await publint({ pkgDir: installedIn(packed), pack: false, strict: true });
  assert.deepEqual(
    messages.map((message) => formatMessage(message, pkg, { color: false })),
    [],
  );
});

const site = await startHost([packed]);

test('a bundler keeps the definitions and a language, though nothing of them is used by name', async () => {
  const stdin = { contents: `import 'pref-search/languages/de.js'; import 'pref-search';`, resolveDir: packed };
  const { warnings } = buildSync({ stdin, bundle: true, minify: true, format: 'esm', outfile: join(packed, 'app.js') });
  assert.deepEqual(warnings, []);
  const page = await visit(site.page(`<html lang="de"><script type="module" src="app.js"></script>${SEARCH}`));
  await page
    .getByRole('button', { name: /^Preis|^Price/ })
    .first()
    .waitFor();
  await page.getByPlaceholder('Was suchen Sie?').waitFor();
  assert.deepEqual(page.faults, []);
});

for (const example of EXAMPLES) {
  test(`the ${example} example builds, and its state follows the search`, async () => {
    const folder = join(packed, 'examples', example);
    await run('npm run build', folder);
    const page = await visit((await startHost([join(folder, 'dist')])).address);
    await page.getByRole('button', { name: 'For hiking' }).click();
    await page.getByText('Matches: 2. Cart: empty.').waitFor();
    assert.equal(await part(page, 'edit').innerText(), 'Weight at most 2\u00a0kg');
    await part(page.locator('[data-id=feather]'), 'choose').click();
    await page.getByText('Cart: Feather.').waitFor();
    assert.deepEqual(page.faults, []);
  });
}

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import Ajv from 'ajv';
import { buildSync } from 'esbuild';
import { createCatalog } from 'pref-search/engine';
import { createHandler, fromCatalog } from 'pref-search/server';
import { compileScript, parse } from 'vue/compiler-sfc';
import { demoFile } from '../catalogs.js';
import { askForCheaper, startBrowser, startHost } from '../hosts.js';
import { part } from '../site.js';

const SCRIPT = '<script src="/pref-search.js"></script>';
const SETTINGS = ['schema', 'catalog', 'prior', 'messages', 'preferences', 'filter', 'cases'];
const searchOn = ({ words }, children = '') =>
  `<pref-search src="${words.find((word) => word.includes('.')) ?? 'houses.json'}">${children}</pref-search>`;

/** Runs samples in pages of a site that serves a reader's folder. */
export async function pagesOn(folder) {
  const site = await startHost([folder, 'dist'], {}, { lenient: true });
  const { node, fetch } = createHandler(fromCatalog(createCatalog(demoFile('houses'))));
  const { paths } = await (await fetch(new Request(`${site.address}openapi.json`))).json();
  for (const path of Object.keys(paths)) site.files[path.slice(1)] = node;
  const visit = await startBrowser();
  const local = (text) => text.replace(/https:\/\/[\w.]*\bexample(\.com|\.org)?/g, site.address.slice(0, -1));

  /** Every search in the page must show something to react to, and nothing may go wrong, before `use` or during it. */
  async function show(html, use, headers) {
    const page = await visit(site.page(html, headers));
    try {
      await assertShown(page);
      await use?.(page);
      assert.deepEqual([page.faults, page.violations], [[], []]);
    } finally {
      await page.close();
    }
  }

  function showBundle(contents, html, use) {
    const stdin = { contents, loader: 'tsx', resolveDir: folder };
    const define = {
      __VUE_OPTIONS_API__: 'true',
      __VUE_PROD_DEVTOOLS__: 'false',
      __VUE_PROD_HYDRATION_MISMATCH_DETAILS__: 'false',
    };
    const { outputFiles } = buildSync({
      stdin,
      define,
      bundle: true,
      format: 'esm',
      jsx: 'automatic',
      write: false,
      outdir: 'out',
    });
    site.files['sample.js'] = outputFiles[0].text;
    return show(`${html}<script type="module" src="sample.js"></script>`, use);
  }

  const component = (code, mounting) =>
    showBundle(`${code.replace('export default', 'const Sample =')}\n${mounting}`, '<div id="app"></div>', makeVisit);

  return {
    html(sample) {
      const code = local(sample.code);
      const body = /<pref-search[\s>]/.test(code)
        ? code
        : /^<\w+ [^>]*slot=/.test(code)
          ? searchOn(sample, code)
          : code + searchOn(sample);
      return show(code.includes('pref-search.js') ? body : SCRIPT + body);
    },

    http(sample) {
      const headers = local(sample.code)
        .replace(/\n\s+/g, ' ')
        .split('\n')
        .map((line) => line.split(/: (.*)/, 2));
      assert.ok(
        headers.every(([name]) => name === 'Content-Security-Policy'),
        'The test knows only policies.',
      );
      return show(SCRIPT + searchOn(sample), makeVisit, Object.fromEntries(headers));
    },

    script(sample) {
      const definesTags = /['"]pref-search['"];/.test(sample.code);
      return showBundle(local(sample.code), (definesTags ? '' : SCRIPT) + searchOn(sample), makeVisit);
    },

    react: ({ code }) =>
      component(
        code,
        `import { createRoot } from 'react-dom/client'; createRoot(document.querySelector('#app')).render(<Sample />);`,
      ),

    vue({ code }) {
      const compilerOptions = { isCustomElement: (tag) => tag.includes('-') };
      const { descriptor } = parse(code, { templateParseOptions: compilerOptions });
      const { content } = compileScript(descriptor, {
        id: 'sample',
        inlineTemplate: true,
        templateOptions: { compilerOptions },
      });
      return component(content, `import { createApp } from 'vue'; createApp(Sample).mount('#app');`);
    },

    json(sample) {
      const value = JSON.parse(sample.code);
      const [setting = 'schema'] = sample.words.filter((word) => !word.includes('.'));
      if (setting === 'output') return;
      assert.ok(SETTINGS.includes(setting), `After "json", write "output" or one of: ${SETTINGS.join(', ')}.`);
      if (setting === 'schema') {
        const ajv = new Ajv({ strict: false });
        assert.ok(ajv.validate(JSON.parse(readFileSync('schema.json')), value), ajv.errorsText());
      }
      const setUp = `<script>document.querySelector('pref-search').${setting} = ${sample.code}</script>`;
      return show(searchOn(sample) + setUp + SCRIPT, async (page) => {
        if (setting === 'cases') await page.locator('pref-search').evaluate((search) => search.recall());
        assert.deepEqual(page.warnings, []);
      });
    },

    css: (sample) =>
      show(SCRIPT + searchOn(sample), async (page) => {
        await makeVisit(page);
        await page.locator('[part~=candidate] [part~=value]').first().click();
        await part(page, 'menu').waitFor();
        const css = local(sample.code);
        const declared = [...css.replace(/\/\*.*?\*\//gs, '').matchAll(/([\w-]+)\s*:\s*([^;{}]+)(?=[;}])/g)];
        const isReal = async ([, name, value]) =>
          name.startsWith('--pref-')
            ? readFileSync('dist/pref-search.js', 'utf8').includes(name)
            : page.evaluate((pair) => CSS.supports(...pair), [name, value]);
        for (const one of declared) assert.ok(await isReal(one), `"${one[0]}" means nothing.`);
        const before = await page.evaluate(looks);
        await page.addStyleTag({ content: css });
        assert.ok((await page.evaluate(looks)) !== before, 'The style changes nothing in the search.');
      }),
  };
}

async function assertShown(page) {
  const shown = (search) =>
    search.locator('[part~=candidate], [part~=suggestion], [part~=question], [part~=error]').first().waitFor();
  await page.locator('pref-search').first().waitFor({ state: 'attached' });
  await Promise.all((await page.locator('pref-search').all()).map(shown)).catch((error) =>
    assert.fail(page.faults.join('\n') || error),
  );
  assert.deepEqual(page.faults, []);
}

/** A critique and a choice, so that a sample's listeners are called. */
async function makeVisit(page) {
  const search = page.locator('pref-search').first();
  if (await search.locator('[part~=candidate] [data-attribute=price]').count()) await askForCheaper(search);
  await search.evaluate((element) => {
    addEventListener('pref-choose', (event) => event.preventDefault());
    return element.choose(element.view.candidates[0].id);
  });
}

/** Runs in the page. The computed style of the search and of each part, once nothing moves. */
function looks() {
  const within = (root) =>
    [...root.querySelectorAll('*')].flatMap((one) => [one, ...(one.shadowRoot ? within(one.shadowRoot) : [])]);
  const parts = within(document).filter((one) => one.matches('pref-search, [part]'));
  for (const one of within(document)) for (const animation of one.getAnimations()) animation.cancel();
  const read = (style) =>
    [...style].filter((name) => !name.startsWith('--')).map((name) => style.getPropertyValue(name));
  return parts.map((one) => read(getComputedStyle(one))).join();
}

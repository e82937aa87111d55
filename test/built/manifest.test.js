import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { test } from 'node:test';
import Ajv from 'ajv';
import { referenceOf } from '../../scripts/manifest/reference.js';
import { part, startSite } from '../support/site.js';

const require = createRequire(import.meta.url);
const inProject = (path) => new URL(`../../${path}`, import.meta.url);
const read = (path) => readFileSync(inProject(path), 'utf8');
const namesOf = (entries) => entries.map(({ name }) => name).sort();
const manifest = require('pref-search/custom-elements.json');
const [{ path, declarations, exports }] = manifest.modules;
const [search] = declarations;
const open = await startSite();

test('the manifest is valid, and names a module that is published', () => {
  const ajv = new Ajv({ strict: false });
  assert.ok(ajv.validate(require('custom-elements-manifest/schema.json'), manifest), ajv.errorsText());
  assert.ok(path.startsWith('dist/') && existsSync(inProject(path)));
  assert.doesNotMatch(JSON.stringify(manifest), /packages\/|"name":"#|"protected"/);
});

test('its tags, attributes, members and parts are those of the running elements', async () => {
  const page = await open('');
  await part(page, 'card').first().waitFor();
  const running = await page.locator('pref-search').evaluate((element) => ({
    tags: Object.values(window.PrefSearch).flatMap(
      (one) => (typeof one === 'function' && customElements.getName(one)) || [],
    ),
    attributes: element.constructor.observedAttributes,
    members: Object.getOwnPropertyNames(element.constructor.prototype),
    parts: [...element.shadowRoot.querySelectorAll('[exportparts]')].map((one) => [
      one.localName,
      one.getAttribute('exportparts').split(', '),
    ]),
  }));
  assert.deepEqual(namesOf(exports.filter(({ kind }) => kind === 'custom-element-definition')), running.tags.sort());
  assert.deepEqual(namesOf(search.attributes), [...new Set([...running.attributes, 'lang'])].sort());
  assert.deepEqual(
    namesOf(search.members).filter((name) => !running.members.includes(name)),
    [],
  );
  assert.ok(running.parts.length > 10);
  for (const [tag, parts] of running.parts)
    assert.deepEqual(namesOf(declarations.find(({ tagName }) => tagName === tag).cssParts), parts.sort(), tag);
});

test('it describes exactly the variables that the script reads, and the themes set no others', () => {
  const variablesIn = (text) => [...new Set(text.match(/--pref-[a-z-]+/g))].sort();
  const described = namesOf(search.cssProperties);
  assert.deepEqual(described, variablesIn(read('dist/pref-search.js')));
  for (const theme of readdirSync(inProject('dist/themes')))
    assert.deepEqual(
      variablesIn(read(`dist/themes/${theme}`)).filter((name) => !described.includes(name)),
      [],
      theme,
    );
});

test('docs/reference.md is up to date', () => {
  assert.equal(read('docs/reference.md'), referenceOf(manifest), 'Run: node scripts/write-reference.js');
});

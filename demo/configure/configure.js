import { listAttributes, shownAttributes } from './attribute-list.js';
import { discard, onFile, readable, searchOn } from './file-source.js';
import { lacksCurrency, linkOf, pageOf, schemaNameOf, schemaOf, snippetOf } from './output.js';

/** A new schema reads the whole file again, so it waits for a pause in the typing. */
const PAUSE = 250;

const byId = (id) => document.getElementById(id);
const form = byId('settings');
const themeSheet = Object.assign(document.createElement('link'), { rel: 'stylesheet' });
let latestFile;
let opened;
let pause;

async function open(file, schema) {
  latestFile = file;
  byId('fault').textContent = '';
  describe(file.name, 'Reading…');
  try {
    const search = await searchOn(file, byId('preview'), schema);
    if (file !== latestFile) return discard(search);
    begin(file, search);
  } catch (error) {
    if (file !== latestFile) return;
    byId('fault').textContent = error.message;
  }
  if (opened) describe(opened.file.name, `${opened.size.toLocaleString()} ${opened.size === 1 ? 'item' : 'items'}`);
  else describe('Drop another catalog here', 'A JSON or CSV file.');
}

function describe(name, facts) {
  byId('file-name').textContent = name;
  byId('file-facts').textContent = facts;
}

function begin(file, search) {
  if (opened) discard(opened.search);
  const { size, schema, warnings } = search.info;
  opened = { file, search, size, inferred: schema };
  search.addEventListener(
    'pref-error',
    ({ detail }) => (byId('fault').textContent = readable(detail.message, search, file)),
  );
  search.addEventListener('pref-choose', (event) => event.preventDefault()); // Following the link would lose the settings.

  const entries = warnings.map(({ message }) => Object.assign(document.createElement('li'), { textContent: message }));
  byId('warnings')
    .querySelector('ul')
    .replaceChildren(...entries);
  byId('warnings').hidden = warnings.length === 0;
  listAttributes(schema.attributes);
  [form.one.value, form.several.value] = schema.noun ?? ['', ''];
  form.currency.value = '';
  form.link.value = linkOf(schema);
  byId('currency').hidden = !Object.values(schema.attributes).some(lacksCurrency);
  search.hidden = byId('workbench').hidden = false;
  apply();
}

function choices() {
  const written = Object.fromEntries([...new FormData(form)].map(([name, value]) => [name, value.trim()]));
  const isColour = written.accent && form.accent.validity.valid;
  return { ...written, accent: isColour ? written.accent.replace(/^#?/, '#') : '' };
}

function apply() {
  const chosen = choices();
  const schema = JSON.stringify(schemaOf(opened.inferred, shownAttributes(), chosen), null, 2);
  opened.schema = schema;
  showPreview(opened.search, schema, chosen);
  offer(opened.file.name, schema, chosen);
}

function showPreview(search, schema, { strategy, accent, scheme, theme }) {
  clearTimeout(pause);
  pause = setTimeout(() => (search.schema = schema), PAUSE);
  search.strategy = strategy;
  search.style.setProperty('--pref-accent', accent);
  if (accent) byId('picker').value = accent.length === 4 ? accent.replace(/\w/g, '$&$&') : accent;
  byId('preview').style.colorScheme = scheme;
  if (!theme) themeSheet.remove();
  else if (!themeSheet.isConnected || !themeSheet.href.endsWith(`/${theme}.css`))
    document.head.append(Object.assign(themeSheet, { href: `themes/${theme}.css` }));
}

function offer(fileName, schema, chosen) {
  byId('snippet').textContent = snippetOf(fileName, chosen);
  byId('copied').textContent = '';
  URL.revokeObjectURL(byId('schema').href);
  byId('schema').href = URL.createObjectURL(new Blob([`${schema}\n`], { type: 'application/json' }));
  byId('schema').download = schemaNameOf(fileName);
  Object.assign(byId('theme'), { hidden: !chosen.theme, href: `themes/${chosen.theme}.css` });
}

async function copy() {
  try {
    await navigator.clipboard.writeText(byId('snippet').textContent);
    byId('copied').textContent = 'Copied.';
  } catch {
    // There is no clipboard on plain HTTP, and a browser may refuse it.
    getSelection().selectAllChildren(byId('snippet'));
    byId('copied').textContent = 'It is selected. Press Ctrl+C or ⌘C.';
  }
}

async function downloadPage() {
  const href = URL.createObjectURL(
    new Blob([await pageOf(opened.file, opened.schema, choices())], { type: 'text/html' }),
  );
  Object.assign(document.createElement('a'), { href, download: 'search.html' }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

async function openSample() {
  const response = await fetch('data/houses.json');
  await open(new File([await response.blob()], 'houses.json'), 'data/houses.schema.json');
  byId('file').focus(); // The button that was pressed is gone now.
}

const currencies = new Intl.DisplayNames('en', { type: 'currency' });
form.currency.append(
  ...Intl.supportedValuesOf('currency').map((code) => new Option(`${code}: ${currencies.of(code)}`, code)),
);
form.scheme.value = matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light';
byId('picker').addEventListener('input', ({ target }) => (form.accent.value = target.value));
form.addEventListener('input', apply);
form.addEventListener('submit', (event) => event.preventDefault());
byId('copy').addEventListener('click', copy);
byId('page').addEventListener('click', () =>
  downloadPage().catch((error) => (byId('fault').textContent = error.message)),
);
byId('sample').addEventListener('click', openSample);
onFile(open);

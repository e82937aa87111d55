/** About how many attributes a card shows. */
const UP_FRONT = 6;

/** A price whose file does not say what money it is in. */
export const lacksCurrency = ({ comparatives, currency, unit }) =>
  comparatives?.[0] === 'cheaper' && !currency && !unit;

export const linkOf = ({ link = '' }) => [link].flat()[0] ?? '';

/** The inferred schema with the choices made. `shown` lists the attributes to keep, in order, with their labels. */
export function schemaOf(inferred, shown, { one, several, currency, link }) {
  const { attributes, kind, ...rest } = inferred;
  const entries = shown.map(({ name, label }, place) => {
    const attribute = { ...attributes[name], ...(label && { label }) };
    if (currency && lacksCurrency(attribute)) attribute.currency = currency;
    // A minor attribute stays behind "More" wherever it stands, which is not what moving it to the front means.
    if (place < Math.min(UP_FRONT, Object.keys(attributes).indexOf(name))) delete attribute.minor;
    return [name, attribute];
  });
  return {
    ...rest,
    ...(link !== linkOf(inferred) && { link: link || [] }),
    ...(shown.some(({ name }) => name === kind) && { kind }),
    ...((one || several) && { noun: [one || several, several || `${one}s`] }),
    attributes: Object.fromEntries(entries),
  };
}

/** Plain enough that no browser renames the download, which would break the snippet. */
export function schemaNameOf(fileName) {
  const stem = fileName.replace(/\.[^.]*$/, '').match(/[\p{L}\p{N}_]+/gu) ?? ['catalog'];
  return `${stem.join('-')}.schema.json`;
}

/** Encoding a file's name as an address also leaves nothing in it that HTML would read as markup. */
export function snippetOf(fileName, chosen) {
  const [src, schema] = [fileName, schemaNameOf(fileName)].map(encodeURIComponent);
  return tagsOf({ src, schema, script: 'pref-search.js', sheet: `${chosen.theme}.css` }, chosen);
}

/** A page that needs no other file, and no web server. Each file is an address, so none of its text can become markup. */
export async function pageOf(catalog, schema, chosen) {
  const fetched = (path) => fetch(path).then((response) => response.blob());
  const [src, schemaAddress, script, sheet] = await Promise.all([
    addressOf(catalog, 'text/plain'),
    addressOf(schema, 'application/json'),
    addressOf(await fetched('pref-search.js'), 'text/javascript'),
    chosen.theme && addressOf(await fetched(`themes/${chosen.theme}.css`), 'text/css'),
  ]);
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Search</title>
<style>html { color-scheme: ${chosen.scheme}; font-family: system-ui, sans-serif } body { max-width: 74rem; margin: 1rem auto; padding: 0 0.75rem }</style>
${tagsOf({ src, schema: schemaAddress, script, sheet }, chosen)}
`;
}

function addressOf(content, type) {
  return new Promise((resolve, reject) => {
    const reader = Object.assign(new FileReader(), {
      onload: () => resolve(reader.result),
      onerror: () => reject(reader.error),
    });
    reader.readAsDataURL(new Blob([content], { type }));
  });
}

function tagsOf({ src, schema, script, sheet }, { theme, strategy, accent }) {
  const attributes = [
    `src="${src}"`,
    `schema="${schema}"`,
    strategy !== 'coverage' && `strategy="${strategy}"`,
    accent && `style="--pref-accent: ${accent}"`,
  ];
  const lines = [
    `<script src="${script}"></script>`,
    theme && `<link rel="stylesheet" href="${sheet}">`,
    '<pref-search',
    ...attributes.map((attribute) => attribute && `  ${attribute}`),
    '></pref-search>',
  ];
  return lines.filter(Boolean).join('\n');
}

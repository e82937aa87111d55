/** About how many attributes a card shows. */
const UP_FRONT = 6;

/** A price whose file does not say what money it is in. */
export const lacksCurrency = ({ comparatives, currency, unit }) =>
  comparatives?.[0] === 'cheaper' && !currency && !unit;

/** The inferred schema with the choices made. `shown` lists the attributes to keep, in order, with their labels. */
export function schemaOf(inferred, shown, { one, several, currency }) {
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
export function snippetOf(fileName, { theme, strategy, accent }) {
  const attributes = [
    `src="${encodeURIComponent(fileName)}"`,
    `schema="${encodeURIComponent(schemaNameOf(fileName))}"`,
    strategy !== 'coverage' && `strategy="${strategy}"`,
    accent && `style="--pref-accent: ${accent}"`,
  ];
  const lines = [
    '<script src="pref-search.js"></script>',
    theme && `<link rel="stylesheet" href="${theme}.css">`,
    '<pref-search',
    ...attributes.map((attribute) => attribute && `  ${attribute}`),
    '></pref-search>',
  ];
  return lines.filter(Boolean).join('\n');
}

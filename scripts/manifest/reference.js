const code = (text) => (text === undefined ? '' : `\`${text}\``);
const row = (cells) => `| ${cells.map((cell = '') => cell.replaceAll('|', '\\|').replace(/\s+/g, ' ')).join(' | ')} |`;

function table(title, headings, rows) {
  return rows.length > 0 ? [`### ${title}`, [headings, headings.map(() => '---'), ...rows].map(row).join('\n')] : [];
}

function signature({ name, parameters = [] }) {
  return `${name}(${parameters.map((one) => `${one.name}${one.optional ? '?' : ''}: ${one.type.text}`).join(', ')})`;
}

function searchSections({ attributes, members, events, slots, cssProperties }) {
  const [fields, methods] = ['field', 'method'].map((wanted) => members.filter(({ kind }) => kind === wanted));
  const settings = [
    ...fields.map((field) => ({ ...field, attribute: attributes.find((one) => one.fieldName === field.name)?.name })),
    ...attributes.filter(({ fieldName }) => !fieldName).map((one) => ({ ...one, attribute: one.name })),
  ];
  return [
    ...table(
      'Attributes and properties',
      ['Attribute', 'Property', 'Type', 'Default', 'Meaning'],
      settings.map((one) => [
        code(one.attribute),
        code(one.name) + (one.readonly ? ' (read-only)' : ''),
        code(one.type.text),
        code(one.default),
        one.description,
      ]),
    ),
    ...table(
      'Methods',
      ['Method', 'Returns', 'Does'],
      methods.map((one) => [code(signature(one)), code(one.return?.type.text), one.description]),
    ),
    ...table(
      'Events',
      ['Event', '`detail`', 'When'],
      events.map((one) => [code(one.name), code(one.type.text.replace(/^CustomEvent<(.*)>$/, '$1')), one.description]),
    ),
    ...table(
      'Slots',
      ['Slot', 'Holds'],
      slots.map((one) => [one.name ? code(one.name) : 'default', one.description]),
    ),
    ...table(
      'CSS variables',
      ['Variable', 'Sets', 'Default'],
      cssProperties.map((one) => [code(one.name), one.description, code(one.default)]),
    ),
  ];
}

/** The reference page, from the custom elements manifest. */
export function referenceOf(manifest) {
  const [search, ...others] = manifest.modules[0].declarations;
  const has = ({ cssParts }, name) => cssParts.some((part) => part.name === name);
  const lists = others.filter((element) => has(element, 'card'));
  const cardParts = lists[0].cssParts.filter(({ name }) => lists.every((list) => has(list, name)));
  const ownParts = (element) =>
    element.cssParts.filter(({ name }) => !(lists.includes(element) && has({ cssParts: cardParts }, name)));
  const partsTable = (parts, title = 'Parts') =>
    table(
      title,
      ['Part', 'Is'],
      parts.map(({ name, description }) => [code(name), description]),
    );
  const opening = ({ tagName, description }) => [`## \`<${tagName}>\``, description];

  return `${[
    '# Reference',
    'Generated from `dist/custom-elements.json`. After a change to the elements, run `npm run build && node scripts/write-reference.js`.',
    ...opening(search),
    ...searchSections(search),
    ...partsTable(search.cssParts.filter(({ name }) => !others.some((other) => has(other, name)))),
    'In the one-tag layout it also has all the parts below, as in `pref-search::part(value)`.',
    ...others.flatMap((element) => [
      ...opening(element),
      ...partsTable(ownParts(element)),
      ...(lists.includes(element) ? ['It also has the [parts of cards](#cards).'] : []),
    ]),
    '## Cards',
    ...partsTable(cardParts),
  ].join('\n\n')}\n`;
}

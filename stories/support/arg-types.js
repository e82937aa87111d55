import manifest from '../../dist/custom-elements.json';

export const elementOf = (tag) => manifest.modules[0].declarations.find(({ tagName }) => tagName === tag);

function attributeControl({ type: { text } }) {
  const options = [...text.matchAll(/'(.+?)'/g)].map(([, name]) => name);
  return options.length > 0
    ? { control: { type: 'select' }, options }
    : { control: { type: text === 'string' ? 'text' : text } };
}

function variableControl({ name, default: initial = '' }) {
  const isColour = /^(light-dark|#)/.test(initial) || /accent|focus|background/.test(name);
  return { control: { type: isColour ? 'color' : 'text' } };
}

/** A row for each entry of the manifest. Storybook's own reading of it mixes up a part and a method of the same name. */
export function argTypesOf(tag) {
  const { attributes = [], members = [], events, slots, cssProperties, cssParts } = elementOf(tag);
  const rows = (category, entries = [], controlOf) =>
    entries.map((entry) => [
      controlOf ? entry.name : `${category} ${entry.name}`,
      {
        name: entry.name || 'default',
        description: entry.description,
        table: { category, type: { summary: entry.type?.text }, defaultValue: { summary: entry.default } },
        ...(controlOf?.(entry) ?? { control: false }),
      },
    ]);
  return Object.fromEntries([
    ...rows('Attributes', attributes, attributeControl),
    ...rows('CSS variables', cssProperties, variableControl),
    ...rows(
      'Properties',
      members.filter(({ kind, attribute }) => kind === 'field' && !attribute),
    ),
    ...rows(
      'Methods',
      members.filter(({ kind }) => kind === 'method'),
    ),
    ...rows('Events', events),
    ...rows('Slots', slots),
    ...rows('Parts', cssParts),
  ]);
}

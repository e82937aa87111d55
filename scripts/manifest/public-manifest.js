import { cssProperties } from './css-properties.js';
import { searchTypes } from './search-types.js';

const MODULE = 'dist/index.js';

/** The basket shows values as cards do. */
const BORROWED_BY_BASKET = ['value', 'tile', 'tag', 'tags', 'label', 'text', 'met', 'unmet', 'miss', 'match', 'choose'];

/** Parts that are drawn outside the class of their element. */
const FURTHER_PARTS = {
  'pref-search': {
    loading: 'What stands in while the catalog loads.',
    error: 'The message that the catalog could not be loaded.',
  },
  'pref-chips': { must: 'The chip of a must.' },
  'pref-plot': { point: 'The card of the point that is open.' },
  'pref-profile': { rating: 'The stars that rate a choice.', note: 'The field for a note on a choice.' },
};
const LANG = {
  name: 'lang',
  type: { text: 'string' },
  description: 'The language of texts, numbers and dates. Without it, that of the page around the element.',
};

const omit = (object, key) => Object.fromEntries(Object.entries(object).filter(([name]) => name !== key));
const isPublic = (member) =>
  (member.privacy ?? 'public') === 'public' &&
  !member.static &&
  !member.name.startsWith('#') &&
  !member.name.endsWith('Callback');

/** Turns the analyzer's account of the source into one of the published package: one module, and public names only. */
export const publicManifest = () => ({
  name: 'public-manifest',
  packageLinkPhase({ customElementsManifest: manifest }) {
    const elements = manifest.modules
      .flatMap(({ declarations }) => declarations)
      .filter(({ tagName }) => tagName)
      .map(publicElement)
      .sort((a, b) => a.tagName.localeCompare(b.tagName, 'en'));
    const partsOf = (tag) => elements.find(({ tagName }) => tagName === tag).cssParts;
    partsOf('pref-basket').push(...partsOf('pref-candidates').filter(({ name }) => BORROWED_BY_BASKET.includes(name)));
    const parts = elements.filter(({ tagName }) => tagName !== 'pref-search');
    const search = elements.find((element) => !parts.includes(element));
    const declarations = [completeSearch(search, parts), ...parts];
    const exports = declarations.flatMap(({ name, tagName }) => [
      { kind: 'js', name, declaration: { name, module: MODULE } },
      { kind: 'custom-element-definition', name: tagName, declaration: { name, module: MODULE } },
    ]);
    manifest.modules = [{ kind: 'javascript-module', path: MODULE, declarations, exports }];
  },
});

function publicElement({ members = [], cssParts = [], ...element }) {
  const further = Object.entries(FURTHER_PARTS[element.tagName] ?? {});
  return {
    ...element,
    superclass: { name: 'LitElement', package: 'lit' },
    members: members.filter(isPublic).map((member) => omit(member, 'inheritedFrom')),
    cssParts: distinct([...cssParts, ...further.map(([name, description]) => ({ name, description }))]),
  };
}

/** In the one-tag layout, `<pref-search>` has the parts of all the others. */
function completeSearch(search, parts) {
  const types = searchTypes();
  const typed = (entry, text) => ({ ...entry, type: { text } });
  return {
    ...search,
    attributes: distinct([...search.attributes, LANG]).map((one) =>
      one.fieldName ? typed(one, types.attribute(one.fieldName)) : one,
    ),
    members: search.members.map((one) => (one.kind === 'field' ? typed(one, types.property(one.name)) : one)),
    events: search.events.map((event) => typed(event, types.event(event.name))),
    cssProperties: cssProperties(),
    cssParts: distinct([search, ...parts].flatMap(({ cssParts }) => cssParts)),
  };
}

function distinct(entries) {
  return entries
    .filter(({ name }, at) => entries.findIndex((other) => other.name === name) === at)
    .map((entry) => omit(entry, 'inheritedFrom'));
}

import { checkLimit } from '../catalog/limits.js';
import { valueAt } from '../catalog/paths.js';
import { type Warning, warnOf } from '../catalog/warnings.js';
import { isRecord, PrefSearchError, quote } from '../errors.js';
import { NAMES, wordsOf } from '../inference/names.js';
import { readTable } from './table.js';

type Fields = Record<string, unknown>;

const DEEPEST_WRAPPER = 5;
const LIST_NAME = /^(items|products|results|data|records|hits|rows|values|edges|nodes|listings|entries)$/;
const SIDE_LIST = /^(errors?|warnings?|links|facets|filters|included|meta|metadata)$/;

/** The items, wherever the JSON keeps them: in a list, a wrapper, an object keyed by id, or GeoJSON features. */
export function unwrap(json: unknown, path: string | undefined, warnings: Warning[]): Fields[] {
  const root = path === undefined ? json : valueAt(json, path);
  const entries =
    entriesIn(root, 0) ?? (isRecord(root) && ['id', 'name', 'title'].some((key) => key in root) ? [root] : undefined);
  checkLimit('rows', entries?.length ?? 0);
  if (entries?.length && entries.every(Array.isArray)) {
    return readTable(
      entries.map((cells) => cells.map((cell) => (typeof cell === 'object' ? '' : String(cell)))),
      warnings,
    ) as Fields[];
  }
  if (!entries || (entries.length > 0 && !entries.some(isRecord))) {
    throw new PrefSearchError(
      'invalid-catalog',
      `The catalog ${path === undefined ? 'is' : `has at ${quote(path)}`} ${quote(root)}, not a list of items. ` +
        'Give a JSON array with one object for each item, or the path of that array as "items" in the schema.',
    );
  }
  const items = entries.filter(isRecord);
  warnings.push(
    ...warnOf(
      items.length < entries.length ? entries.filter((entry) => !isRecord(entry)) : [],
      { code: 'not-an-item' },
      (count, example) => `${count} of the entries, such as ${example}, are not objects and were left out.`,
    ),
    ...(isRecord(json) && hasMorePages(json, items.length, 0) ? [onePage(items.length)] : []),
  );
  if (items.every(({ type }) => type === 'Feature')) return items.map(fromFeature);
  return items.every(({ node }) => isRecord(node)) ? items.map(({ node }) => node as Fields) : items;
}

export function onePage(count: number): Warning {
  const message = `The file looks like one page of a longer list: it has ${count} items, and there seem to be more. Join all pages into one file.`;
  return { code: 'one-page', count, message };
}

function entriesIn(json: unknown, depth: number): unknown[] | undefined {
  if (Array.isArray(json)) return json;
  if (!isRecord(json) || depth > DEEPEST_WRAPPER) return undefined;
  const members = Object.entries(json);
  if (json.type === 'Feature') return [json];
  if (isKeyedById(members)) return members.map(([id, item]) => ({ id, ...(item as Fields) }));
  const lists = members
    .filter(([key]) => !SIDE_LIST.test(key))
    .map(([key, member]) => ({ isNamed: LIST_NAME.test(key), list: entriesIn(member, depth + 1) }))
    .filter(
      ({ list, isNamed }) =>
        list &&
        (list.length === 0
          ? isNamed || !('id' in json)
          : list.some(isRecord) || (isNamed && list.every(Array.isArray))),
    );
  return lists.sort((a, b) => Number(b.isNamed) - Number(a.isNamed) || sizeOf(b.list!) - sizeOf(a.list!))[0]?.list;
}

/** A list with prices is the catalog, however long the lists that it refers to. */
function sizeOf(list: unknown[]): number {
  const keys = Object.keys(list.find(isRecord) ?? {});
  return list.length * keys.length ** 2 + (keys.some((key) => NAMES.price.test(wordsOf(key))) ? 2 ** 50 : 0);
}

/** Members that are all objects, and have a plain field in common. */
function isKeyedById(members: [string, unknown][]): boolean {
  if (members.length === 0 || !members.every(([, member]) => isRecord(member))) return false;
  if (members.some(([key]) => LIST_NAME.test(key)) && members.length < 5) return false;
  const items = members.slice(0, 20).map(([, member]) => member as Fields);
  const plain = Object.keys(items[0]!).filter((key) => typeof items[0]![key] !== 'object');
  if (items.length === 1) return plain.some((key) => /^(name|title|price)$/i.test(key));
  return plain.some((key) => items.filter((item) => key in item).length > items.length / 2);
}

function hasMorePages(wrapper: Fields, count: number, depth: number): boolean {
  const members = Object.entries(wrapper);
  if (isKeyedById(members)) return false;
  return members.some(([key, value]) => {
    const name = wordsOf(key);
    if (isRecord(value) && name !== 'next') return depth < DEEPEST_WRAPPER && hasMorePages(value, count, depth + 1);
    if (/^(total( count| items| results| records| elements)?|count|nb hits|num found)$/.test(name))
      return Number(value) > count;
    if (/^(total pages|last page|page count)$/.test(name)) return Number(value) > 1;
    return (
      /^(next( page| cursor| link| url| page token)?|has (more|next|next page)|exceeded transfer limit)$/.test(name) &&
      Boolean(value)
    );
  });
}

function fromFeature({ id, properties, geometry }: Fields): Fields {
  return { ...(id !== undefined && { id }), ...(isRecord(properties) && properties), geometry };
}

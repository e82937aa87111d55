import { isRecord, PrefSearchError } from '../errors.js';
import { isBlank } from './fold.js';
import type { Rows } from './rows.js';
import type { AttributeSchema, ResolvedAttribute, ResolvedSchema, Schema } from './schema.js';
import { attributeTypes, type TypeName } from './types/index.js';

const MOST_ATTRIBUTES = 500;
const MOST_NESTING = 32;

/** The field names that play each role, best first, as `wordsOf` writes them. */
const ROLE_NAMES = {
  id: ['id', 'uuid', 'sku'],
  title: ['title', 'name', 'product name', 'label'],
  image: ['thumbnail', 'image', 'image url', 'photo', 'picture', 'img', 'images', 'photos'],
  link: ['url', 'link', 'href', 'permalink'],
};
const NOT_FOR_CHOOSING = /(^| )(id|uuid|sku|slug|description|lat|latitude|lon|lng|longitude)$/;

/** Fills in what a schema leaves out, from all the items. */
export function completeSchema(given: Schema, rows: Rows): ResolvedSchema {
  const schema = { ...given };
  const itemFields = fieldsOf(rows.items, given.attributes === undefined);
  for (const role of ['id', 'title', 'image', 'link'] as const) {
    const named = (name: string) => itemFields.find((field) => wordsOf(field) === name);
    const field =
      schema[role] ?? (role === 'id' ? given.group : undefined) ?? ROLE_NAMES[role].map(named).find(Boolean);
    if (field !== undefined) schema[role] = field as string;
  }

  const { id, title, image, link, text, variants, group, available } = schema;
  const taken = [id, title, image, link, text, variants, group, available].flat();
  const declared: [string, AttributeSchema][] = given.attributes
    ? Object.entries(given.attributes)
    : [...new Set([...itemFields, ...fieldsOf(rows.variants, true)])]
        .filter((field) => !taken.includes(field) && !NOT_FOR_CHOOSING.test(wordsOf(field)))
        .map((field) => [field, {}]);
  if (declared.length > MOST_ATTRIBUTES) {
    throw new PrefSearchError(
      'too-large',
      `The catalog has ${declared.length} attributes, and the limit is ${MOST_ATTRIBUTES}. ` +
        `Name those that visitors need under "attributes" in a schema.`,
    );
  }

  const attributes = declared.flatMap(([name, attribute]): [string, ResolvedAttribute][] => {
    const type =
      attribute.type ??
      impliedType(attribute) ??
      inferType(
        name,
        rows.valuesAt((attribute.path as string | undefined) ?? name),
        given.attributes !== undefined || name === given.kind,
      );
    return type ? [[name, { label: labelOf(name), ...conventions(name, type), ...attribute, type }]] : [];
  });
  return { ...schema, attributes: Object.fromEntries(attributes) };
}

function fieldsOf(records: readonly (object | undefined)[], nested: boolean): string[] {
  const fields = new Set<string>();
  const collect = (record: Record<string, unknown>, prefix: string, depth: number): void => {
    if (depth > MOST_NESTING) {
      throw new PrefSearchError(
        'too-large',
        `An item is nested more than ${MOST_NESTING} levels deep. Flatten it, or name its "attributes" in a schema.`,
      );
    }
    for (const key in record) {
      const value = record[key];
      if (!isRecord(value)) fields.add(prefix + key);
      else if (nested) collect(value, `${prefix}${key}.`, depth + 1);
    }
  };
  for (const record of records) if (record) collect(record as Record<string, unknown>, '', 1);
  return [...fields];
}

function impliedType({ path, values, separator, currency, after }: AttributeSchema): TypeName | undefined {
  if (Array.isArray(path)) return 'location';
  return values ? 'ordinal' : separator ? 'set' : currency ? 'number' : after ? 'time' : undefined;
}

/** The type that reads most of the values. None for prose, addresses and codes, unless the schema asks for the field. */
function inferType(name: string, raws: unknown[], wanted: boolean): TypeName | undefined {
  const known = raws.filter((raw) => !isBlank(raw));
  const most = (test: (raw: unknown) => boolean) => known.filter(test).length > known.length / 2;
  const isCode = /\b(zip|postcode|postal)\b/.test(wordsOf(name));
  for (const type of isCode ? [] : (['number', 'time', 'date'] as const)) {
    if (most((raw) => attributeTypes[type].read(raw, {}) !== undefined)) return type;
  }
  const distinct = [...new Set(known.flat())].filter((raw) => !isBlank(raw));
  const isList = known.some(Array.isArray);
  if (!isList && known.length > 0 && distinct.every((raw) => attributeTypes.boolean.read(raw) !== undefined)) {
    return 'boolean';
  }
  const labels = distinct.filter(
    (raw) =>
      typeof raw !== 'object' && String(raw).length <= 60 && !/^(https?:)?\/|\.(jpe?g|png|webp)$/i.test(String(raw)),
  );
  const namesSingleItems = !isList && distinct.length > 30 && distinct.length > known.length / 2;
  const isUseful = labels.length > distinct.length / 2 && !namesSingleItems;
  return isUseful || wanted ? (isList ? 'set' : 'category') : undefined;
}

/** What a number's name says about it. */
function conventions(name: string, type: TypeName): AttributeSchema {
  if (type === 'location')
    return { label: 'Distance', unit: 'km', better: 'lower', comparatives: ['closer', 'farther'] };
  const words = type === 'number' ? wordsOf(name) : '';
  if (/\b(price|rent|fare|cost)$|^price\b/.test(words))
    return { better: 'lower', comparatives: ['cheaper', 'pricier'] };
  if (/\b(rating|stars)$/.test(words)) return { better: 'higher' };
  if (/^year\b|^(model|build|release) year$/.test(words)) return { grouping: false, comparatives: ['older', 'newer'] };
  return {};
}

function wordsOf(name: string): string {
  return name
    .replace(/(\p{Ll}|\d)(\p{Lu})/gu, '$1 $2')
    .replace(/[\s._-]+/g, ' ')
    .trim()
    .toLowerCase();
}

function labelOf(name: string): string {
  if (/^\p{Lu}[^._]*$/u.test(name) && !/\p{Ll}\p{Lu}/u.test(name)) return name; // Already written for people.
  return wordsOf(name).replace(/^./u, (first) => first.toUpperCase());
}

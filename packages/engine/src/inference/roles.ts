import { readPoint } from '../context/points.js';
import { valueAt } from '../catalog/paths.js';
import type { Rows } from '../catalog/rows.js';
import type { AttributeSchema, Schema } from '../catalog/schema.js';
import { readAvailability } from '../catalog/availability.js';
import { isRecord } from '../errors.js';
import { UNNAMED } from '../reading/table.js';
import { NAMES, wordsOf } from './names.js';
import type { Tally } from '../catalog/tally.js';

/** The names that a field with each role goes by, best first. */
const ROLES = {
  id: 'id|_id|uuid|objectid|product id|item id|sku',
  title:
    'title|name|product name|product title|item name|product|item|label|headline|nombre|titulo|titel|titre|nom|nome|bezeichnung',
  brand: 'brand|make|company|manufacturer|marca|marke|rotulo',
  model: 'model|model name|modell|modele|modelo|type name|address|direccion',
  image:
    'thumbnail|thumb|image|image url|image link|image src|featured image|photo|photo url|picture|img|cover|poster|images|photos|pictures',
  link: 'url|link|product url|href|permalink|website|web',
  available:
    'available|in stock|is available|is in stock|availability|availability status|stock status|stock|stock quantity|inventory quantity|inventory',
  variants: 'variants|variations|offers|skus',
  group: 'item group id|group id|parent id|parent sku',
};
const ADDRESS = /^(https?:|www\.|\.{0,2}\/|data:image)|^[^\s]+\.(jpe?g|png|webp|avif|gif|svg|html?)$/i;
const PICTURE = /^\S+\.(jpe?g|png|webp|avif|gif)(\?\S*)?(,|$)/i;
/** Where other formats keep an item's own fields. */
const ENVELOPE = /^(fields|properties|attributes|_source|node|data|offers)\./;

function named(fields: readonly string[], role: keyof typeof ROLES): string[] {
  const own = fields.map((field) => wordsOf(field.replace(ENVELOPE, '').replace(/\.(url|src)$/, '')));
  return ROLES[role].split('|').flatMap((name) => fields.filter((_, at) => own[at] === name));
}

/** Where the variants are, if the items have any. */
export function inferNesting(items: readonly object[], fields: readonly string[]): Pick<Schema, 'variants' | 'group'> {
  const holdsVariants = (field: string) =>
    items.some((item) => [valueAt(item, field)].some((list) => Array.isArray(list) && list.some(isRecord)));
  const variants = named(fields, 'variants').find(holdsVariants);
  return variants ? { variants } : { group: named(fields, 'group')[0] };
}

/** The fields that name, picture and describe an item, and say whether it is in stock. */
export function inferRoles(
  given: Schema,
  rows: Rows,
  itemFields: readonly string[],
  fields: readonly string[],
): Schema {
  const first = (raw: unknown): unknown => (Array.isArray(raw) ? raw[0] : raw);
  const holds = (pattern: RegExp) => (field: string) =>
    rows.tallyOf(field).mostly((raw) => typeof first(raw) === 'string' && pattern.test(first(raw) as string));
  const isOpen = (field: string) => !Object.hasOwn(given.attributes ?? {}, field);

  const title = () => {
    const [[own], [brand], [model]] = [
      named(itemFields, 'title'),
      named(itemFields, 'brand'),
      named(itemFields, 'model'),
    ];
    if (own || given.attributes) return own;
    if (brand && model) return [`{${brand}} {${model}}`, brand];
    const address = itemFields.find((field) => /^(address|street|adresse|direccion)$/.test(wordsOf(field)));
    return (
      address ??
      itemFields.slice(0, 3).find((field) => !NAMES.code.test(wordsOf(field)) && namesItems(rows.tallyOf(field)))
    );
  };
  const image = () => {
    const byName = named(fields, 'image')
      .flatMap((field) => [field, `${field}.0.src`, `${field}.0.url`])
      .filter(holds(/^[^\s]*[./:]/));
    return byName.length > 1
      ? byName
      : (byName[0] ??
          (given.attributes
            ? undefined
            : fields.find((field) => !NAMES.code.test(wordsOf(field)) && startsWith(PICTURE, rows, field))));
  };
  const roles: Schema = {
    id: given.id ?? given.group ?? named(itemFields, 'id')[0],
    title: given.title ?? title(),
    image: given.image ?? image(),
    link: given.link ?? named(fields, 'link').find(holds(/^\S+$/)),
    available:
      given.available ??
      named(fields, 'available')
        .filter(isOpen)
        .find((field) => rows.tallyOf(field).mostly((raw) => readAvailability(raw) !== undefined, 0.9)),
  };
  const text = [
    [roles.title ?? []]
      .flat()
      .slice(0, 1)
      .flatMap((source) => source.match(/(?<=\{)[^{}]+/g) ?? source),
    fields.filter(
      (field) =>
        NAMES.prose.test(wordsOf(field)) && !NAMES.private.test(wordsOf(field)) && /desc|summary|body/i.test(field),
    ),
  ].flat();
  return { ...roles, text: given.text ?? (text.length > 0 ? text : undefined) };
}

/** The field or the two fields that say where an item is. */
export function inferLocation(rows: Rows, fields: readonly string[]): AttributeSchema['path'] {
  const [lat, lon] = [NAMES.latitude, NAMES.longitude].map((name) => fields.find((field) => name.test(wordsOf(field))));
  if (lat && lon) return [lat, lon];
  return [...new Set(fields.flatMap((field) => [field.replace(/\.coordinates$/, ''), field]))]
    .filter((field) => NAMES.point.test(wordsOf(field)))
    .find((field) => rows.tallyOf(field).mostly((raw) => readPoint(raw) !== undefined));
}

export function isAddress(label: unknown): boolean {
  return typeof label === 'string' && (ADDRESS.test(label) || /^\S+@\S+\.\w+$/.test(label));
}

export function isUnnamed(field: string): boolean {
  return UNNAMED.test(field) || /^[$@]|^__?(score|type|typename|version|rev|v)$/.test(field.replace(ENVELOPE, ''));
}

function startsWith(pattern: RegExp, rows: Rows, field: string): boolean {
  for (let row = 0; row < rows.count; row++) {
    const [raw] = [rows.valueAt(row, field)].flat();
    if (raw) return typeof raw === 'string' && pattern.test(raw);
  }
  return false;
}

function namesItems(tally: Tally): boolean {
  const isName = (raw: unknown) =>
    typeof raw === 'string' && raw.length <= 100 && /\p{L}{3}/u.test(raw) && /^\D/.test(raw) && !isAddress(raw);
  return tally.texts.length > Math.max(12, 0.8 * tally.codes.length) && tally.mostly(isName, 0.9);
}

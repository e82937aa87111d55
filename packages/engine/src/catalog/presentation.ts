import type { Catalog } from './catalog.js';
import { isBlank } from './fold.js';
import { valueAt } from './paths.js';
import type { Source } from './schema.js';

/** How a row presents itself. Addresses are as the catalog wrote them: whoever follows one must vet it. */
export interface Presentation {
  title?: string;
  image?: string;
  link?: string;
}

export function titleOf({ rows, schema }: Catalog, row: number): string | undefined {
  // A variant's own title ("Size 42") would hide what the item is.
  const read = (path: string) =>
    textOf(valueAt(rows.items[rows.itemOf[row]!], path)) ?? textOf(rows.valueAt(row, path));
  return typeof schema.title === 'string' && !schema.title.includes('{')
    ? read(schema.title)
    : firstFilled(schema.title, read, String);
}

export function presentationOf(catalog: Catalog, row: number): Presentation {
  const { rows, schema } = catalog;
  const ofEither = (path: string) =>
    textOf(rows.valueAt(row, path)) ?? textOf(valueAt(rows.items[rows.itemOf[row]!], path));
  const found = {
    title: titleOf(catalog, row),
    // A cell may list several pictures, and people leave the scheme off a site's name.
    image: firstFilled(schema.image, ofEither, escapeForAddress)?.split(/,\s+|[,;|](?=https?:)/)[0],
    link: firstFilled(schema.link, ofEither, escapeForAddress)?.replace(/^www\./, 'https://$&'),
  };
  return Object.fromEntries(Object.entries(found).filter(([, text]) => text !== undefined));
}

function textOf(raw: unknown): string | undefined {
  const first: unknown = Array.isArray(raw) ? raw[0] : raw;
  return isBlank(first) || typeof first === 'object' ? undefined : String(first).trim();
}

/** A field that opens a template is the start of the address. Anywhere else it is one part, and cannot add others. */
function escapeForAddress(text: string, offset: number): string {
  return offset === 0 ? text : encodeURIComponent(text.replace(/\p{Surrogate}/gu, '\ufffd'));
}

function firstFilled(
  sources: Source = [],
  read: (path: string) => string | undefined,
  escape: (text: string, offset: number) => string,
): string | undefined {
  for (const source of typeof sources === 'string' ? [sources] : sources) {
    // Text and fields take turns, starting with text.
    const parts = source.includes('{') ? source.split(/\{([^{}]+)\}/) : ['', source, ''];
    let filled: string | undefined = parts[0]!;
    for (let at = 1; at < parts.length && filled !== undefined; at += 2) {
      const text = read(parts[at]!);
      filled = text === undefined ? undefined : filled + escape(text, filled.length) + parts[at + 1]!;
    }
    if (filled !== undefined) return filled;
  }
  return undefined;
}

const ENTITIES: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"', '#39': "'", nbsp: ' ' };

/** A description without its markup. The result is text, and is never to be used as HTML. */
export function plainText(raw: unknown): string {
  const text = [raw]
    .flat()
    .filter((part) => typeof part === 'string' || typeof part === 'number')
    .join(' ');
  return text
    .replace(/<[a-z/!][^<>]*>/gi, ' ')
    .replace(/&(amp|lt|gt|quot|#39|nbsp);/g, (_, name: string) => ENTITIES[name]!)
    .replace(/\s+/g, ' ')
    .trim();
}

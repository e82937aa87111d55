import { type Schema, type Warning } from '@pref-search/engine';
import { Catalog, fieldsOf, partsOf, quote, readText, unwrap, valueAt } from '@pref-search/engine/store';
import { openingOf, textParts } from './text-parts.js';

/** A file as a row of catalogs, all with the schema of the first. What is amiss in them is added to `warnings`. */
export async function* catalogParts(
  file: string,
  given: Schema | undefined,
  size: number,
  warnings: Warning[],
): AsyncGenerator<{ part: Catalog; bytesRead: number }> {
  let [schema, count] = [given, 0];
  /** A table's first lines go before each later part, whatever its header looks like, and their rows are dropped again. */
  let [opening, repeated] = ['', 0];
  let [known, held]: [Set<string> | undefined, object[]] = [undefined, []];
  const infers = given?.attributes === undefined || given.keepInferred;
  const catalogOf = (json: unknown, found: Warning[]) => new Catalog(partsOf(json, schema, found, count));
  const texts = textParts(file, size);
  try {
    for (let now = await texts.next(), after; !now.done; now = after) {
      const { text, bytesRead } = now.value;
      const found: Warning[] = [];
      const subject = `The catalog ${file}${count > 0 ? `, in the part after item ${count},` : ''}`;
      let json = readText(opening + text, subject, found);
      after = await texts.next();
      if (known || !after.done) {
        const records = [...held, ...unwrap(json, undefined, found).slice(repeated)];
        const fields = fieldsOf(records, false);
        if (!known) {
          schema = { ...catalogOf(records, []).schema, items: undefined };
          known = new Set(fields);
          if (!after.done && after.value.needsHeader) {
            opening = openingOf(text);
            repeated = (readText(opening, subject, []) as object[]).length;
          }
        }
        for (const field of infers ? fields.filter((one) => !known!.has(one)) : []) {
          known.add(field);
          found.push({
            code: 'ambiguous',
            attribute: field,
            count: 1,
            message: `The field ${quote(field)} first occurs after item ${count}, too late to be inferred. Name it in a schema to use it.`,
          });
        }
        held = after.done ? [] : records.splice(startOfLastItem(records, schema!));
        json = records;
      }
      const part = catalogOf(json, found);
      // One part may well lack an attribute that others have.
      for (const warning of part.warnings) if (!known || warning.code !== 'empty-attribute') merge(warnings, warning);
      count += part.size;
      yield { part, bytesRead };
    }
  } finally {
    await texts.return(undefined);
  }
}

/** The last item's rows may go on in the next part. */
function startOfLastItem(records: object[], { group, id }: Schema): number {
  const path = group ?? id;
  const last = path === undefined ? undefined : valueAt(records.at(-1), path);
  return last === undefined ? records.length : records.findLastIndex((record) => valueAt(record, path!) !== last) + 1;
}

function merge(warnings: Warning[], next: Warning): void {
  const kind = ({ code, attribute }: Warning) => `${code} ${attribute}`;
  const earlier = warnings.find(
    (one) => kind(one) === kind(next) && one.message.split(',').at(-1) === next.message.split(',').at(-1),
  );
  if (!earlier) return void warnings.push(next);
  earlier.count += next.count;
  earlier.message = earlier.message.replace(/^\d+/, String(earlier.count));
}

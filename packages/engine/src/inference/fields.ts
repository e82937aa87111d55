import { checkLimit } from '../catalog/limits.js';
import { isRecord } from '../errors.js';

/** The paths of all fields that any record has. With `nested`, an object stands for its own fields. */
export function fieldsOf(records: readonly (object | undefined)[], nested: boolean): string[] {
  const fields = new Set<string>();
  // Most records have the keys of the one before, in the same order.
  const previous: string[] = [];
  const collect = (record: Record<string, unknown>, prefix: string, depth: number): void => {
    if (depth > 1) checkLimit('levels of nesting', depth);
    let place = 0;
    for (const key in record) {
      if (nested && isRecord(record[key])) collect(record[key], `${prefix}${key}.`, depth + 1);
      else if (depth > 1) fields.add(prefix + key);
      else if (previous[place] !== key) fields.add((previous[place] = key));
      place++;
    }
  };
  for (const record of records) if (record) collect(record as Record<string, unknown>, '', 1);
  return [...fields];
}

import type { NumberAttribute } from '../catalog/attribute.js';
import { writeAmount } from '../catalog/attribute.js';
import type { Catalog } from '../catalog/catalog.js';
import { type Warning, warnOf } from '../catalog/warnings.js';
import type { Points } from '../context/points.js';
import { isRecord, quote } from '../errors.js';
import { fieldsOf } from './fields.js';
import { isPrivate, wordsOf } from './names.js';
import { commonest } from '../catalog/tally.js';

/** In spreads beyond the usual values. */
const FAR_OUT = 10;
const CROWD = { items: 5, share: 0.05 };
const DEEPEST = 32;
const EMAIL = /^[^\s@]{1,64}@[^\s@]{1,200}\.\p{L}{2,}$/u;

/** The catalog's warnings, and what takes too long to look for on every page load. */
export function audit(catalog: Catalog): Warning[] {
  const scales = catalog.attributes.filter((attribute) => attribute.kind === 'number');
  return [
    ...catalog.warnings,
    ...scales.flatMap((attribute) =>
      attribute.points ? crowding(catalog, attribute.name, attribute.points) : outliers(attribute),
    ),
    ...privateFields(catalog),
  ];
}

function outliers(attribute: NumberAttribute): Warning[] {
  const { name, amounts, codes, scale, schema } = attribute;
  const isPrice = schema.comparatives?.[0] === 'cheaper' && schema.type === 'number';
  const offBy = (amount: number) =>
    isPrice && amount <= 0 ? Infinity : Math.abs(amount - scale.low - scale.spread / 2) / scale.spread;
  const far = Array.from(codes, (code) => amounts[code]!)
    .filter((amount) => offBy(amount) > FAR_OUT)
    .sort((a, b) => offBy(b) - offBy(a) || 0);
  const usual = [scale.low, scale.low + scale.spread]
    .map((amount) => writeAmount(attribute, Number(amount.toPrecision(10))))
    .join(' to ');
  return warnOf(
    far.map((amount) => writeAmount(attribute, amount)),
    { code: 'outlier', attribute: name },
    (count, example) =>
      `${count} of the values of "${name}", such as ${example}, lie far from the usual ${usual}. Check for a wrong unit or a placeholder.`,
  );
}

function crowding({ rows }: Catalog, attribute: string, { lats, lons }: Points): Warning[] {
  const spots = Array.from(rows.firstRow.subarray(0, -1), (row) => `${lats[row]}, ${lons[row]}`).filter(
    (spot) => !spot.includes('NaN'),
  );
  const busiest = commonest(spots);
  const there = spots.filter((spot) => spot === busiest);
  return warnOf(
    there.length >= Math.max(CROWD.items, CROWD.share * spots.length) ? there : [],
    { code: 'same-point', attribute },
    (count, example) =>
      `${count} items are on one map point, ${example}. If that is the middle of a town, their distances are wrong.`,
  );
}

function privateFields({ rows }: Catalog): Warning[] {
  const fields = new Set(fieldsOf(rows.items, false).map(wordsOf));
  const isPrivateName = new Map<string, boolean>();
  const counts = new Map<string, number>();
  const look = (value: unknown, path: string, depth: number): void => {
    if (depth > DEEPEST || value === null || value === undefined || value === '') return;
    if (Array.isArray(value)) return value.forEach((entry) => look(entry, path, depth + 1));
    if (isRecord(value))
      return Object.keys(value).forEach((key) => look(value[key], path ? `${path}.${key}` : key, depth + 1));
    if (!isPrivateName.has(path)) isPrivateName.set(path, isPrivate(wordsOf(path), fields));
    if (isPrivateName.get(path) || (typeof value === 'string' && value.includes('@') && EMAIL.test(value)))
      counts.set(path, (counts.get(path) ?? 0) + 1);
  };
  for (const item of rows.items) look(item, '', 0);
  // The values are not quoted, since the output of a check ends up in logs.
  return [...counts].map(([field, count]) => ({
    code: 'private',
    attribute: field,
    count,
    message: `The field ${quote(field)} looks private. Every visitor can download the whole file, so remove the field from it.`,
  }));
}

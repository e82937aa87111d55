import { fold, isBlank } from '../catalog/fold.js';
import type { AttributeSchema } from '../catalog/schema.js';
import { isSerial } from '../catalog/types/date.js';
import { attributeTypes } from '../catalog/types/index.js';
import { nameOf, splitList } from '../catalog/types/set.js';
import { NAMES } from './names.js';
import type { Notation } from './numbers.js';
import type { Tally } from '../catalog/tally.js';

const SCALES = [
  ['very low', 'low', 'medium', 'high', 'very high'],
  ['very poor', 'poor', 'fair', 'below average', 'average', 'above average', 'good', 'very good', 'excellent'],
  ['$', '$$', '$$$', '$$$$'],
  ['€', '€€', '€€€', '€€€€'],
];
const SEPARATORS = [';', '|', ','];
const COUNTED = /[^su]s$|\b(floor|level|count|number|stock|quantity|rating|price)\b/;
const MACHINE_TAG = /^_|::|__|\w[:=]\S|^(?=.*\d)[a-z\d]+([-_][a-z\d]+){2,}$|^[A-Z]{2,}\d{2,}$/;

/** The type that reads most of a column, with what that type needs. `words` are those of the field's name. */
export function typeOf(words: string, notation: Notation): AttributeSchema & Required<Pick<AttributeSchema, 'type'>> {
  const { tally } = notation;
  const reads = (type: 'time' | 'hours' | 'boolean', share?: number) =>
    tally.mostly((raw) => attributeTypes[type].read(raw, {}) !== undefined, share);
  if (NAMES.hours.test(words) && reads('hours')) return { type: 'hours' };
  if (tally.lists.length > 0) return { type: 'set', separator: separatorOf(words, tally) };
  if (reads('boolean', 0.97) && isYesOrNo(words, tally)) return { type: 'boolean' };
  if (NAMES.date.test(words) && tally.mostly(isSerial, 0.9)) return { type: 'date' };
  if (!NAMES.postcode.test(words) && notation.isNumeric) return { type: 'number' };
  if (reads('time')) return { type: 'time' };
  if (tally.mostly((raw) => !isSerial(raw) && attributeTypes.date.read(raw, { dateOrder: 'dmy' }) !== undefined))
    return { type: 'date' };
  const values = scaleOf(tally);
  if (values) return { type: 'ordinal', values, ...(SCALES[1]!.includes(fold(values[0]!)) && { better: 'higher' }) };
  const separator = separatorOf(words, tally);
  return separator ? { type: 'set', separator } : { type: 'category' };
}

/** A column of 0 and 1 may count something. */
function isYesOrNo(words: string, { raws, texts }: Tally): boolean {
  const numbers = raws.filter((raw) => typeof raw === 'number');
  const figures = [...numbers, ...texts.filter((text) => /^[-\d.]+$/.test(text)).map(Number)];
  if (figures.some((figure) => figure !== 0 && figure !== 1)) return false;
  return (
    figures.length === 0 ||
    /^(is|has) |\bpets\b/.test(words) ||
    !COUNTED.test(words) ||
    texts.some((text) => /\p{L}/u.test(text))
  );
}

function scaleOf({ texts }: Tally): string[] | undefined {
  if (texts.length < 2 || texts.length > 20) return undefined;
  const spelling = new Map(texts.toReversed().map((text) => [fold(text), text.trim()]));
  const scale = SCALES.find((steps) => [...spelling.keys()].every((key) => steps.includes(key)));
  return spelling.size > 1 ? scale?.flatMap((step) => spelling.get(step) ?? []) : undefined;
}

/** Members of a list turn up in different places. The parts of "Dallas, TX" each keep their own. */
export function separatorOf(words: string, { texts }: Tally): string | undefined {
  if (texts.length > 0 && texts.every((text) => /^\[.*\]$/s.test(text))) return ',';
  return SEPARATORS.find((separator) => {
    const several = texts.filter((text) => text.replace(/\d,\d{3}\b/g, '').includes(separator));
    if (several.length <= texts.length / 10) return false;
    if (NAMES.list.test(words)) return true;
    const placeOf = new Map<string, number>();
    const moving = new Set<string>();
    for (const text of texts) {
      const members = splitList(text.toLowerCase(), separator);
      members.forEach((member, place) => {
        // Standing alone is a place of its own, except after a comma, which names have too.
        const position = members.length === 1 && separator !== ',' ? -1 : place;
        if ((placeOf.get(member) ?? placeOf.set(member, position).get(member)) !== position) moving.add(member);
      });
    }
    return moving.size > placeOf.size / 10;
  });
}

/** How often each label of a category or a set occurs. */
export function labelCounts(tally: Tally, separator: string | undefined): Map<unknown, number> {
  const counts = new Map<unknown, number>();
  const add = (label: unknown, count: number) => isBlank(label) || counts.set(label, (counts.get(label) ?? 0) + count);
  tally.forEach((raw, count) => {
    if (typeof raw === 'object') return;
    for (const label of separator && typeof raw === 'string' ? splitList(raw, separator) : [raw]) add(label, count);
  });
  const listed = new Uint32Array(tally.members.length);
  for (const place of tally.lists)
    for (const member of tally.raws[place] as unknown[]) listed[tally.placeOf(member)]! += tally.counts[place]!;
  tally.members.forEach((member, at) => add(nameOf(member), listed[at]!));
  return counts;
}

/** Tags that a shop's apps wrote for each other, such as "_label_new" and "size:xl". */
export function machineTags(labels: Iterable<unknown>): string[] {
  return [...labels].filter((label): label is string => typeof label === 'string' && MACHINE_TAG.test(label));
}

import { readPoints } from '../context/points.js';
import type { Attribute, LabelAttribute, NumberAttribute } from './attribute.js';
import { encode } from './encode.js';
import { fold, isBlank } from './fold.js';
import type { Rows } from './rows.js';
import { measure } from './scale.js';
import type { ResolvedAttribute, Value } from './schema.js';
import { attributeTypes } from './types/index.js';
import { isAmount, PLAIN_NUMBER } from './types/number.js';
import { splitList } from './types/set.js';
import type { LabelType, NumberType } from './types/type.js';

/** Reads one attribute of all rows. Values that cannot be read become unknown and are added to `misread`. */
export function readColumn(name: string, schema: ResolvedAttribute, rows: Rows, misread: unknown[]): Attribute {
  const type = attributeTypes[schema.type];
  if (schema.type === 'location') {
    const unmeasured = numberColumn(new Float64Array(rows.count).fill(NaN), attributeTypes.location, schema);
    return { name, schema, ...unmeasured, points: readPoints(name, schema, rows, misread) };
  }
  const raws = rows.rawsOf(name, schema);
  if (type.kind !== 'number') return { name, schema, ...readLabels(raws, type, schema, misread) };
  const related = type.relate?.(raws, schema, (path) => rows.valuesAt(path)) ?? raws;
  return { name, schema, ...numberColumn(readAmounts(related, type, schema, misread), type, schema) };
}

type Read<T> = Omit<T, 'name' | 'schema'>;
const BLANK = -1;
const MISREAD = -2;
const OMITTED = -3;

/** Numbers the values that `read` gives, reading each spelling once. */
function numbering<T>(read: (raw: unknown) => T | undefined, add: (value: T) => number): (raw: unknown) => number {
  const seen = new Map<unknown, number>();
  return (raw) => {
    let index = seen.get(raw);
    if (index === undefined) {
      const value = isBlank(raw) ? null : read(raw);
      index = value === null ? BLANK : value === undefined ? MISREAD : add(value);
      seen.set(raw, index);
    }
    return index;
  };
}

function readAmounts(raws: unknown[], type: NumberType, schema: ResolvedAttribute, misread: unknown[]): Float64Array {
  const found: number[] = [];
  const indexOf = numbering(
    (raw) => type.read(raw, schema),
    (amount) => found.push(amount) - 1,
  );
  const amounts = new Float64Array(raws.length);
  const takesNumbers = schema.type === 'number';
  for (let row = 0; row < raws.length; row++) {
    const raw = raws[row];
    const plain =
      takesNumbers && (typeof raw === 'number' || (typeof raw === 'string' && PLAIN_NUMBER.test(raw)))
        ? Number(raw)
        : NaN;
    if (isAmount(plain)) amounts[row] = plain + 0;
    else {
      const index = indexOf(raw);
      if (index === MISREAD) misread.push(raw);
      amounts[row] = index < 0 ? NaN : found[index]!;
    }
  }
  return schema.divisor ? amounts.map((amount) => amount / schema.divisor!) : amounts;
}

/** `byRow` holds `NaN` where a value is not stated. */
export function numberColumn(
  byRow: Float64Array,
  type: NumberType,
  { step }: ResolvedAttribute,
): Read<NumberAttribute> {
  const { codes, amounts } = encode(byRow);
  const counts = tally(codes, amounts.length);
  return { kind: 'number', type, codes, counts, amounts, scale: measure(amounts, counts, type, step) };
}

function readLabels(
  raws: unknown[],
  type: LabelType,
  { separator, omit = [] }: ResolvedAttribute,
  misread: unknown[],
): Read<LabelAttribute> {
  const omitted = new Set(type.kind === 'set' ? omit.map(fold) : []);
  const labels: Value[] = [];
  const labelIndex = new Map<string, number>();
  const labelOf = numbering(type.read, (label) => {
    const key = fold(label);
    if (omitted.has(key)) return OMITTED;
    if (!labelIndex.has(key)) labelIndex.set(key, labels.push(label) - 1);
    return labelIndex.get(key)!;
  });

  const holds: number[][] = [[]];
  const codeByLabels = new Map<string, number>();
  const categoryCode = (raw: unknown): number => {
    const label = labelOf(raw);
    if (label < 0) return label;
    holds[label + 1] ??= [label];
    return label + 1;
  };
  const setCode = (raw: unknown): number => {
    const members = Array.isArray(raw) ? raw : typeof raw === 'string' && separator ? splitList(raw, separator) : [raw];
    const found = members.map(labelOf);
    if (found.includes(MISREAD)) return MISREAD;
    const held = found.sort((a, b) => a - b).filter((label, at) => label >= 0 && label !== found[at - 1]);
    if (held.length === 0 && members.length > 0 && !found.includes(OMITTED)) return BLANK;
    const key = held.join();
    if (!codeByLabels.has(key)) codeByLabels.set(key, holds.push(held) - 1);
    return codeByLabels.get(key)!;
  };

  const cellCode = numbering(setCode, (code) => code);
  const codeOf =
    type.kind === 'set' ? (raw: unknown) => (typeof raw === 'string' ? cellCode(raw) : setCode(raw)) : categoryCode;
  const codes = new Uint32Array(raws.length);
  for (let row = 0; row < raws.length; row++) {
    const code = codeOf(raws[row]);
    if (code === MISREAD) misread.push(raws[row]);
    else if (code !== BLANK) codes[row] = code;
  }

  const counts = tally(codes, holds.length);
  const labelCounts = new Uint32Array(labels.length);
  holds.forEach((held, code) => held.forEach((label) => (labelCounts[label]! += counts[code]!)));
  return { kind: type.kind, type, codes, counts, labels, labelIndex, holds, labelCounts };
}

function tally(codes: Uint32Array, size: number): Uint32Array {
  const counts = new Uint32Array(size);
  for (let row = 0; row < codes.length; row++) counts[codes[row]!]!++;
  return counts;
}

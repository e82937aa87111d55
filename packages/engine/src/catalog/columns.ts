import { readPoints } from '../context/points.js';
import { type Attribute, type LabelAttribute, type NumberAttribute, UNKNOWN } from './attribute.js';
import { countsOf, encode, recode } from './encode.js';
import { fold, isBlank } from './fold.js';
import { Lists } from './lists.js';
import { SetNumbering } from './numbering.js';
import type { Rows } from './rows.js';
import { measure } from './scale.js';
import type { ResolvedAttribute, Value } from './schema.js';
import { Tally } from './tally.js';
import { attributeTypes } from './types/index.js';
import { splitList } from './types/set.js';
import type { LabelType, NumberType } from './types/type.js';

type Read<T> = Omit<T, 'name' | 'schema'>;
/** Notes a value that cannot be read, by its place in the tally. */
type Refuse = (place: number) => void;

const [BLANK, MISREAD, OMITTED] = [-1, -2, -3];

/** Reads one attribute of all rows. Values that cannot be read become unknown and are added to `misread`. */
export function readColumn(name: string, schema: ResolvedAttribute, rows: Rows, misread: unknown[]): Attribute {
  const type = attributeTypes[schema.type];
  if (schema.type === 'location') {
    const unmeasured = numberColumn(new Float64Array(rows.count).fill(NaN), attributeTypes.location, schema);
    return { name, schema, ...unmeasured, points: readPoints(name, schema, rows, misread) };
  }
  const tally =
    type.kind === 'number' && type.relate
      ? Tally.of(type.relate(rows.rawsOf(name, schema), schema, (path) => rows.valuesAt(path)))
      : rows.tallyOf(name, schema);
  const refuse: Refuse = (place) => {
    for (let row = 0; row < tally.counts[place]!; row++) misread.push(tally.raws[place]);
  };
  const column =
    type.kind === 'number' ? readAmounts(tally, type, schema, refuse) : readLabels(tally, type, schema, refuse);
  return { name, schema, ...column, codes: recode(tally.codes, column.codes, column.counts.length) };
}

function readAmounts({ raws, counts }: Tally, type: NumberType, schema: ResolvedAttribute, refuse: Refuse) {
  const amounts = new Float64Array(raws.length).fill(NaN);
  for (let place = 1; place < raws.length; place++) {
    const amount = type.read(raws[place], schema);
    if (amount === undefined) refuse(place);
    else amounts[place] = amount / (schema.divisor ?? 1) + 0;
  }
  return numberColumn(amounts, type, schema, counts);
}

/** `given` holds `NaN` where a value is not stated. Each entry is one row, or as many as `rowCounts` says. */
export function numberColumn(
  given: Float64Array,
  type: NumberType,
  { step }: ResolvedAttribute,
  rowCounts?: ArrayLike<number>,
): Read<NumberAttribute> {
  const { codes, amounts } = encode(given);
  const counts = countsOf(codes, amounts.length, rowCounts);
  return { kind: 'number', type, codes, counts, amounts, scale: measure(amounts, counts, type, step) };
}

/** The counts of a whole catalog's column, with the codes of some of its rows. */
export function withRows(
  whole: Pick<NumberAttribute, 'amounts' | 'counts'>,
  byRow: Float64Array,
): Pick<NumberAttribute, 'amounts' | 'counts' | 'codes'> {
  const { codes, amounts } = encode(Float64Array.from([...whole.amounts, ...byRow]));
  const counts = countsOf(codes.subarray(0, whole.counts.length), amounts.length, whole.counts);
  return { amounts, counts, codes: codes.subarray(whole.counts.length) };
}

function readLabels(
  tally: Tally,
  type: LabelType,
  { separator, omit = [] }: ResolvedAttribute,
  refuse: Refuse,
): Read<LabelAttribute> {
  const isSet = type.kind === 'set';
  const omitted = new Set(isSet ? omit.map(fold) : []);
  const labels: Value[] = [];
  const labelIndex = new Map<string, number>();
  const readLabel = (raw: unknown): number => {
    const label = isBlank(raw) ? null : type.read(raw);
    if (label === null || label === undefined) return label === null ? BLANK : MISREAD;
    const key = fold(label);
    if (omitted.has(key)) return OMITTED;
    if (!labelIndex.has(key)) labelIndex.set(key, labels.push(label) - 1);
    return labelIndex.get(key)!;
  };
  const seen = new Map<unknown, number>();
  const labelOf = (raw: unknown): number => seen.get(raw) ?? seen.set(raw, readLabel(raw)).get(raw)!;

  const holds: number[][] = [[]];
  const sets = new SetNumbering();
  const codeBySet: number[] = [];
  const codeOf = (members: readonly unknown[]): number => {
    let [isMisread, isStated] = [false, members.length === 0];
    sets.clear();
    for (const member of members) {
      const label = isSet ? labelOf(member) : readLabel(member);
      if (label >= 0) sets.add(label);
      isMisread ||= label === MISREAD;
      isStated ||= label !== BLANK;
    }
    if (isMisread || !isStated) return isMisread ? MISREAD : UNKNOWN;
    const set = sets.number();
    return (codeBySet[set] ??= holds.push(sets.members()) - 1);
  };

  const codes = new Uint32Array(tally.raws.length);
  for (let place = 1; place < codes.length; place++) {
    const raw = tally.raws[place];
    const code = codeOf(
      isSet && Array.isArray(raw)
        ? raw
        : isSet && separator && typeof raw === 'string'
          ? splitList(raw, separator)
          : [raw],
    );
    if (code === MISREAD) refuse(place);
    else codes[place] = code;
  }

  const counts = countsOf(codes, holds.length, tally.counts);
  const labelCounts = new Uint32Array(labels.length);
  const lists = new Lists(holds);
  lists.forEach((code, label) => (labelCounts[label]! += counts[code]!));
  return { kind: type.kind, type, codes, counts, labels, labelIndex, holds: lists, labelCounts };
}

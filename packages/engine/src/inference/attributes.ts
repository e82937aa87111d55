import type { Rows } from '../catalog/rows.js';
import type { AttributeSchema, ResolvedAttribute } from '../catalog/schema.js';
import type { TypeName } from '../catalog/types/index.js';
import { labelCounts, machineTags, separatorOf, typeOf } from './column-type.js';
import { describe, NAMES, wordsOf } from './names.js';
import { Notation } from './numbers.js';
import { isAddress } from './roles.js';
import { dateOrderOf, decimalOf, type Habits } from './settings.js';
import { Tally } from '../catalog/tally.js';

const LONGEST_LABEL = 60;
const COMPARATIVES = new Map<string, [string, string]>([
  ['weight', ['lighter', 'heavier']],
  ['grams', ['lighter', 'heavier']],
  ['width', ['narrower', 'wider']],
  ['length', ['shorter', 'longer']],
  ['duration', ['shorter', 'longer']],
  ['inches', ['smaller', 'larger']],
  ['square feet', ['smaller', 'larger']],
]);

export interface Inferred {
  name: string;
  schema: ResolvedAttribute;
  /** The share of the rows that state it. */
  filled: number;
  /** For labels: how many there are, and the share of the stated values that the commonest has. */
  labels?: { count: number; top: number; longest: number };
  /** False for prose, addresses, codes and fields that are all but empty. */
  isUseful: boolean;
}

/** Fills in what the schema leaves out of one attribute, from all of its values. `isJudged` asks how useful it is, too. */
export function inferAttribute(
  name: string,
  given: AttributeSchema,
  rows: Rows,
  habits: Habits,
  isJudged: boolean,
): Inferred {
  const paths = [given.path ?? name].flat();
  if (given.type === 'location' || (!given.type && paths.length === 2 && NAMES.latitude.test(wordsOf(paths[0]!)))) {
    const decimal =
      given.decimal ??
      decimalOf(name, new Notation(Tally.of(paths.flatMap((path) => rows.valuesAt(path)))), {
        ...habits,
        warnings: [],
      });
    const schema = {
      label: 'Distance',
      unit: 'km',
      better: 'lower',
      comparatives: ['closer', 'farther'],
      ...given,
      decimal,
      type: 'location',
    } as const;
    return { name, schema, filled: 1, isUseful: true };
  }
  const words = wordsOf(name);
  const tally = rows.tallyOf(name, given);
  let notation: Notation | undefined;
  const noted = () => (notation ??= new Notation(tally));
  const declared = given.type ?? impliedType(given);
  const found = declared ? { type: declared } : typeOf(words, noted());
  const { type } = found;
  const schema: ResolvedAttribute = {
    ...describe(name, type === 'number'),
    ...conventions(words, type),
    ...found,
    ...given,
    type,
  };

  if (type === 'number') {
    if (given.unit ?? given.currency) Object.assign(schema, { unit: given.unit, currency: given.currency });
    else if (!schema.unit && !schema.currency) Object.assign(schema, noted().unit());
    if (/^(mileage|odometer)$/.test(words) && /^(km|mi|)$/.test(schema.unit ?? '')) schema.better ??= 'lower';
    schema.decimal ??= decimalOf(name, noted(), habits);
  }
  if (type === 'date') schema.dateOrder ??= dateOrderOf(name, tally, habits);
  if (declared === 'set') schema.separator ??= separatorOf('tags', tally);

  const filled = tally.stated / (rows.count || 1);
  const isStated = tally.stated > 0 && (filled >= 0.02 || type === 'number');
  if (type !== 'category' && type !== 'set' && type !== 'boolean') return { name, schema, filled, isUseful: isStated };

  const hidesTags = type === 'set' && /\btags$/.test(words) && !given.omit;
  if (!isJudged && !hidesTags) return { name, schema, filled, isUseful: true };

  const counts = labelCounts(tally, schema.separator);
  if (hidesTags && machineTags(counts.keys()).length > 0) schema.omit = machineTags(counts.keys());
  let [readable, top, longest] = [0, 0, 0];
  for (const [label, count] of counts) {
    if (
      typeof label !== 'object' &&
      String(label).length <= LONGEST_LABEL &&
      !isAddress(label) &&
      !/\d:\d\d-/.test(String(label))
    )
      readable++;
    top = Math.max(top, count);
    longest = Math.max(longest, typeof label === 'string' ? label.length : Infinity);
  }
  const namesSingleItems = type === 'category' && counts.size > 30 && counts.size > tally.stated * 0.7;
  const labels = { count: counts.size, top: top / tally.stated, longest };
  return {
    name,
    schema,
    filled,
    labels,
    isUseful: isStated && readable > counts.size / 2 && !namesSingleItems && !NAMES.hours.test(words),
  };
}

function impliedType({ values, separator, currency, after, dateOrder }: AttributeSchema): TypeName | undefined {
  return values ? 'ordinal' : separator ? 'set' : currency ? 'number' : after ? 'time' : dateOrder ? 'date' : undefined;
}

/** What the name of a scale says about it. */
function conventions(words: string, type: TypeName): AttributeSchema {
  if (type !== 'number' && type !== 'ordinal') return {};
  if (NAMES.price.test(words) && !NAMES.otherPrice.test(words))
    return { better: 'lower', comparatives: ['cheaper', 'pricier'] };
  if (COMPARATIVES.has(words)) return { comparatives: COMPARATIVES.get(words) };
  if (NAMES.rating.test(words)) return { better: 'higher' };
  return NAMES.year.test(words) ? { grouping: false, comparatives: ['older', 'newer'] } : {};
}

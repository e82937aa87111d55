import { type Attribute, type LabelAttribute, writeAmount } from '../catalog/attribute.js';
import type { Catalog } from '../catalog/catalog.js';
import { fold } from '../catalog/fold.js';
import type { Value } from '../catalog/schema.js';
import { wordsOf } from '../inference/names.js';

/** By meaning, the phrases that say it, with commas between. A language adds its own to these. */
const KEYWORDS = {
  below:
    'under,below,less than,fewer than,cheaper than,smaller than,shorter than,lighter than,before,earlier than,older than,<',
  atMost: 'at most,max,maximum,up to,no more than,not more than,not over,by,within,no later than,until,budget,<=',
  above: 'over,above,more than,bigger than,larger than,longer than,better than,after,later than,newer than,>',
  atLeast: 'at least,min,minimum,no less than,not less than,no earlier than,since,>=',
  around: 'about,around,approx,approximately,roughly,at,~',
  orLess: 'or less,or fewer,or under,or lower,or below,or earlier,or older,or worse,tops',
  orMore: 'or more,or over,or higher,or above,or later,or newer,or better,or bigger,and up,plus,+',
  lowest: 'lowest,low,least,fewest,small,smallest,earliest,early',
  highest: 'highest,high,most,many,big,biggest,large,largest,best,latest,late',
  cheapest: 'cheap,cheapest,cheaper,inexpensive,affordable',
  between: 'between',
  from: 'from',
  to: 'to,-',
  and: 'and',
  or: 'or,nor',
  not: 'no,not,non,without,except,never,don t want,anything but',
  must: 'must,has to,have to',
  morning: 'morning',
  afternoon: 'afternoon',
  evening: 'evening,night',
  openNow: 'open now',
  filler:
    'a,an,the,with,in,on,of,for,i,am,we,are,my,want,need,would,like,looking,have,has,is,be,that,it,some,something,please,show,me,find,only,than,dollars,euros',
};
export type Meaning = keyof typeof KEYWORDS;

/** What the visitor's language adds: keywords, and the host's translations of labels and values. */
export interface Wording {
  locale?: string;
  keywords?: Partial<Record<Meaning, string>>;
  labels?: Record<string, string>;
  values?: Record<string, string>;
}

/** What one phrase can stand for. */
export interface Entry {
  /** As it is offered for completion. */
  spelling?: string;
  meaning?: Meaning;
  /** The attributes that it names. */
  names: Attribute[];
  /** `isPart` where the phrase is only a word or two of those labels. */
  values: { attribute: Attribute; values: Value[]; isPart?: true }[];
}

const TOKEN =
  /\d+(?:[.,:]\d+)*|[\p{L}\p{M}][\p{L}\p{M}\d]*|[<>]=?|[\p{Sc}%+~,;]|(?<=\d[a-z]{0,2}\s?)-(?=\s?\p{Sc}?\d)|(?<![\p{L}\d])-(?=\d)/gu;
/** A word that more labels than this have, such as "Airport", picks out none. */
const MOST_SHARING = 4;
const MOST_DAYS = 35;

export function tokensOf(text: string): string[] {
  return fold(text).match(TOKEN) ?? [];
}

/** Plurals and verb forms are one word: "bedrooms" and "bedroom", "departing" and "departs". */
export const keyOf = (tokens: readonly string[]): string =>
  tokens.map((token) => token.replace(/(?<=\p{L}{3})(ing|ure|al|es|s|e)$/u, '')).join(' ');

const known = new WeakMap<Catalog, { wording: string; entries: Map<string, Entry> }>();

export function vocabularyOf(catalog: Catalog, wording: Wording): Map<string, Entry> {
  if (known.get(catalog)?.wording !== JSON.stringify(wording))
    known.set(catalog, { wording: JSON.stringify(wording), entries: collect(catalog, wording) });
  return known.get(catalog)!.entries;
}

function collect(
  { attributes, schema }: Catalog,
  { keywords = {}, labels = {}, values = {} }: Wording,
): Map<string, Entry> {
  const entries = new Map<string, Entry>();
  const entryOf = (phrase: string, spelling?: string): Entry => {
    const key = keyOf(tokensOf(phrase)) || phrase;
    if (!entries.has(key)) entries.set(key, { names: [], values: [] });
    entries.get(key)!.spelling ??= spelling;
    return entries.get(key)!;
  };
  const translated = (table: Record<string, string>, text: string) =>
    Object.hasOwn(table, text) ? [table[text]!] : [];
  for (const table of [KEYWORDS, keywords]) {
    for (const [meaning, phrases] of Object.entries(table))
      for (const phrase of phrases.split(',')) entryOf(phrase).meaning = meaning as Meaning;
  }
  for (const noun of schema.noun ?? []) entryOf(noun).meaning ??= 'filler';

  for (const attribute of attributes) {
    const spellings = [...translated(labels, attribute.name), attribute.schema.label];
    for (const phrase of new Set([...spellings, wordsOf(attribute.name)]))
      entryOf(phrase, spellings.includes(phrase) ? phrase : undefined).names.push(attribute);
    for (const value of valuesOf(attribute)) {
      for (const phrase of [...translated(values, String(value)), String(value)])
        entryOf(phrase, phrase).values.push({ attribute, values: [value] });
    }
  }

  addWeekdays(attributes, entryOf);

  // Single words of longer names and labels, where they mean nothing else: "garage", "leather", "Delta".
  const whole = new Set(entries.keys());
  const isFree = (word: string) => /^\p{L}{3,}$/u.test(word) && !whole.has(keyOf([word]));
  for (const attribute of attributes) {
    const words = tokensOf(attribute.schema.label).flatMap((word) => [word, word.replace(/rooms?$/, '')]);
    for (const word of new Set(words.filter(isFree))) entryOf(word).names.push(attribute);
  }
  for (const attribute of attributes.filter(({ kind }) => kind !== 'number')) {
    const sharing = new Map<string, Value[]>();
    for (const value of valuesOf(attribute)) {
      const words = tokensOf(String(value).replace(/\S+-\S+/g, '')); // A family does not mean "Two-family conversion".
      const parts = words.flatMap((word, at) => [word, `${word} ${words[at + 1] ?? ''}`.trim()]);
      for (const part of new Set(parts))
        if (part.split(' ').some(isFree) && !whole.has(keyOf(part.split(' '))))
          (sharing.get(part) ?? sharing.set(part, []).get(part)!).push(value);
    }
    for (const [part, shared] of sharing) {
      if (shared.length <= (attribute.kind === 'set' ? 1 : MOST_SHARING))
        entryOf(part).values.push({ attribute, values: shared, isPart: true });
    }
  }
  return entries;
}

/** A weekday stands for its dates, in a catalog that spans a few weeks at most. */
function addWeekdays(attributes: readonly Attribute[], entryOf: (phrase: string, spelling: string) => Entry): void {
  const attribute = attributes.find(({ schema }) => schema.type === 'date');
  if (attribute?.kind !== 'number' || attribute.scale.max - attribute.scale.min > MOST_DAYS) return;
  const dates = Array.from(attribute.amounts.subarray(1), (days) => writeAmount(attribute, days));
  const weekdayOf = (date: Value) =>
    new Date(String(date)).toLocaleDateString('en', { weekday: 'long', timeZone: 'UTC' });
  for (const weekday of new Set(dates.map(weekdayOf))) {
    entryOf(weekday, weekday).values.push({ attribute, values: dates.filter((date) => weekdayOf(date) === weekday) });
  }
}

function valuesOf({ schema, ...column }: Attribute): readonly Value[] {
  const isWorded = schema.type === 'category' || schema.type === 'set';
  return (isWorded ? (column as LabelAttribute).labels : (schema.values ?? [])).filter((value) =>
    /\p{L}|^\d{4,}$/u.test(String(value)),
  );
}

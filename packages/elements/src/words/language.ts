import { PrefSearchError, type Wording } from '@pref-search/engine';
import { english } from './messages.js';

type English = typeof english;
type Plural = Partial<Record<Intl.LDMLPluralRule, string>> & { other: string };

/** A language's texts, or those that a host overrides, with its translations of labels and values. */
export type Messages = { [Key in keyof English]?: English[Key] extends string ? string : Plural | string } & Omit<
  Wording,
  'locale'
>;

export type Say = {
  [Key in keyof English]: English[Key] extends `${string}{${number}}${string}`
    ? (...values: (string | number)[]) => string
    : English[Key] extends string
      ? string
      : (count: number) => string;
};

const TABLES = ['labels', 'values', 'keywords'];

/** The texts that are in force: English, under the page's language, under the host's own. */
export class Language {
  readonly say: Say;
  readonly wording: Wording;

  constructor(
    readonly locale: string,
    readonly pack: Messages = {},
    readonly own: Messages = {},
  ) {
    let made: [Intl.PluralRules, Intl.NumberFormat] | undefined;
    const intl = () => (made ??= [new Intl.PluralRules(locale), new Intl.NumberFormat(locale)]);
    setTimeout(intl); // A page's first use of Intl takes 20 ms, which is better spent while the catalog comes.
    const isolates = /^(ar|he|fa|ur)\b/.test(locale);
    const fill = (template: string, values: (string | number)[]) =>
      template.replace(/\{(\d)\}/g, (_, place: string) => {
        const value = values[Number(place)] ?? '';
        const text = typeof value === 'number' ? intl()[1].format(value) : value;
        // In right-to-left text, "-5 °C" and Latin names would otherwise fall apart.
        return isolates && text ? `\u2068${text}\u2069` : text;
      });
    const texts: Record<string, unknown> = { ...english, ...pack, ...own };
    const entries = Object.entries(english).map(([key, original]) => {
      const text = texts[key] as string | Plural;
      const formFor = (count: unknown) =>
        typeof text === 'string' ? text : (text[intl()[0].select(Number(count))] ?? text.other);
      const isFixed = typeof original === 'string' && !original.includes('{');
      return [key, isFixed ? formFor(0) : (...values: (string | number)[]) => fill(formFor(values[0]), values)];
    });
    this.say = Object.fromEntries(entries) as Say;
    this.wording = { locale, keywords: { ...pack.keywords, ...own.keywords }, labels: own.labels, values: own.values };
  }
}

export function checkMessages(input: unknown): Messages {
  const isTable = (value: unknown): value is Record<string, string> =>
    typeof value === 'object' && value !== null && Object.values(value).every((text) => typeof text === 'string');
  const isSound = ([key, text]: [string, unknown]) =>
    TABLES.includes(key)
      ? isTable(text)
      : Object.hasOwn(english, key) && (typeof text === 'string' || (isTable(text) && 'other' in text));
  const bad =
    typeof input === 'object' && input !== null ? Object.entries(input).find((entry) => !isSound(entry))?.[0] : '';
  if (bad === undefined) return input as Messages;
  throw new PrefSearchError(
    'invalid-option',
    `"messages" has a fault at "${bad}". Give an object of texts, with the keys of a language file, or "labels" and "values".`,
  );
}

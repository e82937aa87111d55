import type { Preference, Value } from '@pref-search/engine';

/*
 * Version 1 of a link: "v1~price:atMost:600~extras:has:wifi,pool:must:4~end". Each part is a preference, with the
 * fields below. The last word shows that nothing was cut off, as 600 to 60. "!" and two hex digits stand for a character.
 */
const [START, END] = ['v1', 'end'];
const FIELDS = ['attribute', 'op', 'value', 'strength', 'importance', 'from', 'fromVariant'] as const;
const LITERAL = /^(true|false|-?\d+(\.\d+)?(e[-+]\d+)?)$/;
const MOST_PARTS = 200;

/** What a link holds. Nothing in it has been checked against a catalog. */
export interface Link {
  preferences: Preference[];
  isDamaged: boolean;
}

const escape = (character: string) => `!${character.charCodeAt(0).toString(16)}`;

function writeValue(value: Value): string {
  if (typeof value !== 'string') return String(value);
  // Text that looks like a number must come back as text.
  return value.replace(LITERAL.test(value) ? /^./ : /[~:,!]/g, escape);
}

function readValue(text: string): Value {
  if (LITERAL.test(text)) return text === 'true' || (text !== 'false' && Number(text));
  return text.replace(/!([\da-f]{2})/g, (_, code: string) => String.fromCharCode(parseInt(code, 16)));
}

export function writeLink(preferences: readonly Preference[]): string {
  const writeField = (field: Value | Value[] = '') =>
    Array.isArray(field) ? field.map(writeValue).join() + (field.length === 1 ? ',' : '') : writeValue(field);
  const parts = preferences.map((one) =>
    FIELDS.map((name) => writeField(one[name]))
      .join(':')
      .replace(/:+$/, ''),
  );
  return [START, ...parts, END].join('~');
}

export function readLink(text: string): Link {
  const [start, ...parts] = text.split('~');
  const end = parts.pop();
  const readField = (field: string) =>
    field.includes(',') ? field.split(',').filter(Boolean).map(readValue) : readValue(field);
  const preferences = (start === START ? parts.slice(0, MOST_PARTS) : []).map((part) => {
    const fields = part.split(':');
    const entries = FIELDS.flatMap((name, at) => (fields[at] ? [[name, readField(fields[at])]] : []));
    return Object.fromEntries(entries) as Preference;
  });
  return { preferences, isDamaged: start !== START || end !== END || parts.length > MOST_PARTS };
}

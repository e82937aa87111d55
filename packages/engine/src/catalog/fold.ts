import type { Value } from './schema.js';

/** ASCII words with single spaces and no closing full stop, which is most text. */
const IS_PLAIN = /^(?!.* {2})[!-~][ -~]*(?<![. ])$/;

/**
 * The one rule by which two spellings are the same value: case, accents, spacing and a closing full stop do not count.
 * Only the accents of alphabets go; the marks of Japanese or Hindi make different letters.
 */
export function fold(value: Value): string {
  const text = String(value);
  if (IS_PLAIN.test(text)) return text.toLowerCase();
  return text
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .toLowerCase()
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/(?<=\p{L})\.$/u, '');
}

/** The one notion of "not stated". An empty list is not blank: it states "none". */
export function isBlank(raw: unknown): boolean {
  if (typeof raw !== 'string') return raw === undefined || raw === null;
  // Ids and figures, which are mostly different, end in a digit.
  const last = raw.charCodeAt(raw.length - 1);
  if (last >= 48 && last <= 57) return false;
  return /^\s*(#?n\/a|null|[-–—?]*)\s*$/i.test(raw.length > 40 ? raw.trim().slice(0, 40) : raw);
}

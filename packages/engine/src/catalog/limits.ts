import { PrefSearchError } from '../errors.js';

const LIMITS = {
  rows: [2_000_000, 'Split it.'],
  attributes: [500, 'Name those that visitors need under "attributes" in a schema.'],
  'levels of nesting': [32, 'Flatten it, or name its "attributes" in a schema.'],
} as const;

export function checkLimit(what: keyof typeof LIMITS, count: number): void {
  const [most, fix] = LIMITS[what];
  if (count > most)
    throw new PrefSearchError('too-large', `The catalog has more than ${most} ${what}, which is the limit. ${fix}`);
}

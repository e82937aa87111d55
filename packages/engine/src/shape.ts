import { type ErrorCode, isRecord, listOf, PrefSearchError, quote } from './errors.js';

/** What one key of a JSON object may hold: a test, and its wording for the error. */
export type Rule = readonly [accepts: (value: unknown) => boolean, expected: string];

export const isText = (value: unknown): value is string => typeof value === 'string';
export const isListOf = (accepts: (entry: unknown) => boolean) => (value: unknown) =>
  Array.isArray(value) && value.every(accepts);

export const text: Rule = [isText, 'text'];
export const flag: Rule = [(value) => typeof value === 'boolean', 'true or false'];
export const oneOf = (...allowed: readonly unknown[]): Rule => [
  (value) => allowed.includes(value),
  `one of: ${allowed.join(', ')}`,
];
export const wholeNumber = (least: number, most: number): Rule => [
  (value) => Number.isInteger(value) && (value as number) >= least && (value as number) <= most,
  `a whole number from ${least} to ${most}`,
];

/** Refuses anything but an object whose keys all follow the rules, so that a misspelt key is never ignored. */
export function checkShape<T>(
  input: unknown,
  rules: Record<keyof T, Rule>,
  subject: string,
  code: ErrorCode,
  required: readonly (keyof T & string)[] = [],
): T {
  const refuse = (fault: string): never => {
    throw new PrefSearchError(code, `${subject} ${fault}.`);
  };
  if (!isRecord(input)) return refuse(`is ${quote(input)}. Give an object`);
  for (const [key, value] of Object.entries(input)) {
    if (!Object.hasOwn(rules, key)) refuse(`has the unknown key ${quote(key)}. Use: ${listOf(Object.keys(rules))}`);
    const [accepts, expected] = rules[key as keyof T];
    if (value !== undefined && !accepts(value)) refuse(`has ${quote(value)} as "${key}". Give ${expected}`);
  }
  for (const key of required) if (input[key] === undefined) refuse(`has no "${key}". Give ${rules[key][1]}`);
  return input as T;
}

/** Names the fix for data from a later release, before its unknown keys could be taken for mistakes. */
export function checkVersion(input: unknown, version: number, subject: string, code: ErrorCode): void {
  if (!isRecord(input) || typeof input.version !== 'number' || input.version <= version) return;
  throw new PrefSearchError(
    code,
    `${subject} has version ${input.version}, and this release reads version ${version}. Upgrade pref-search.`,
  );
}

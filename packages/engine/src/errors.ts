export type ErrorCode =
  | 'invalid-json'
  | 'invalid-catalog'
  | 'invalid-schema'
  | 'invalid-preference'
  | 'invalid-value'
  | 'invalid-option'
  | 'invalid-state'
  | 'invalid-case'
  | 'invalid-prior'
  | 'unknown-attribute'
  | 'unknown-item'
  | 'unknown-strategy'
  | 'strategy-failed'
  | 'too-large'
  | 'load-failed'
  | 'invalid-request'
  | 'forbidden'
  | 'too-many-requests'
  | 'catalog-changed'
  | 'unavailable';

/** Every refusal of bad input. Branch on `code`; the message names the cause and the fix. */
export class PrefSearchError extends Error {
  override readonly name = 'PrefSearchError';
  constructor(
    readonly code: ErrorCode,
    message: string,
    options?: ErrorOptions,
  ) {
    super(message, options);
  }
}

/** A value as a message quotes it: short, whatever its size. */
export function quote(value: unknown): string {
  const flat = (entry: unknown) =>
    typeof entry === 'string' ? `"${entry.slice(0, 60)}"` : entry && typeof entry === 'object' ? '…' : String(entry);
  const text = Array.isArray(value)
    ? `[${value.slice(0, 30).map(flat).join(', ')}]`
    : isRecord(value)
      ? `{${Object.keys(value)
          .slice(0, 30)
          .map((key) => `${flat(key)}: ${flat(value[key])}`)
          .join(', ')}}`
      : flat(value);
  return text.length > 60 ? `${text.slice(0, 59)}…` : text;
}

export function listOf(names: readonly string[]): string {
  return names.slice(0, 30).join(', ') + (names.length > 30 ? ', …' : '') || '(none)';
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

import type { Action, Case, ErrorCode, View } from '@pref-search/engine';

/** What led to a view. `restore` is Back or Forward, with `url-key`. */
export type Cause = Action | { type: 'undo' };

export interface PrefEvents {
  'pref-change': CustomEvent<{ view: View; action?: Cause }>;
  'pref-choose': CustomEvent<{ id: string; item: object; variant?: object }>;
  'pref-case': CustomEvent<{ case: Case }>;
  'pref-error': CustomEvent<{ code: ErrorCode; message: string }>;
}

/** Returns `false` if a listener cancelled the event. */
export function emit<Name extends keyof PrefEvents>(
  host: Element,
  name: Name,
  detail: PrefEvents[Name]['detail'],
): boolean {
  const cancelable = name === 'pref-choose';
  return host.dispatchEvent(new CustomEvent(name, { detail, bubbles: true, composed: true, cancelable }));
}

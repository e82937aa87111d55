import { PrefSearchError } from '@pref-search/engine';

/** Whether an error is the server's trouble, so that the same call may work later. */
export function isOutage(error: unknown): error is PrefSearchError {
  return (
    error instanceof PrefSearchError && ['unavailable', 'too-many-requests', 'catalog-changed'].includes(error.code)
  );
}

import { ownScript, trusted } from '../shared/own-script.js';
import { bundledWorker } from './bundled-worker.js';

/** A worker that has said that it runs, or nothing where the page's policy or set-up allows none. */
export async function newWorker(): Promise<Worker | undefined> {
  // Under another name, the script may have been joined with others that must not run twice.
  if (!bundledWorker && !/pref-search/.test(ownScript ?? '')) return undefined;
  let address: string | undefined;
  try {
    // A worker must come from the page's own origin, but may import from any.
    if (ownScript && new URL(ownScript).origin !== origin)
      address = URL.createObjectURL(
        new Blob([`importScripts(${JSON.stringify(ownScript)})`], { type: 'text/javascript' }),
      );
    const worker = bundledWorker?.() ?? new Worker(trusted(address ?? ownScript!), { name: 'pref-search' });
    const runs = await new Promise((settle) => {
      worker.onmessage = () => settle(true);
      worker.onerror = (event) => settle(event.preventDefault());
    });
    return runs ? worker : void worker.terminate();
  } catch {
    return undefined;
  } finally {
    if (address) URL.revokeObjectURL(address);
  }
}

/** In the form that bundlers recognise. The single script is its own worker, and is built with nothing here. */
export const bundledWorker: (() => Worker) | undefined = () =>
  new Worker(new URL('./worker.js', import.meta.url), { type: 'module', name: 'pref-search' });

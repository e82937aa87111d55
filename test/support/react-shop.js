import { PrefCandidates, PrefChips, PrefSearch } from 'pref-search/react';
import { createElement, StrictMode, useState } from 'react';

function Shop() {
  const [view, setView] = useState();
  const [most, setMost] = useState(20_000);
  const props = {
    src: 'used-cars.json',
    // Written in place, and so new at each render.
    filter: most && [{ attribute: 'price', op: 'atMost', value: most }],
    schema: { keepInferred: true, attributes: { price: { currency: 'USD' } } },
    ref: (element) => void (globalThis.search = element),
    onPrefChange({ detail }) {
      globalThis.changes = (globalThis.changes ?? 0) + 1;
      setView(detail.view);
    },
  };
  globalThis.setMost = setMost;
  const total = createElement('output', null, view?.total ?? 'Loading');
  return createElement(PrefSearch, props, total, createElement(PrefChips), createElement(PrefCandidates));
}

/** The same tree for a server and for the browser. */
export const shop = createElement(StrictMode, null, createElement(Shop));

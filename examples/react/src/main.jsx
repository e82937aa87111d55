import { PrefSearch } from 'pref-search/react';
import { StrictMode, useRef, useState } from 'react';
import { createRoot } from 'react-dom/client';
import tents from '../../tents.json';

function Shop() {
  const search = useRef(null);
  const [matches, setMatches] = useState(0);
  const [cart, setCart] = useState([]);
  return (
    <main>
      <h1>Tents</h1>
      <p>
        Matches: {matches}. Cart: {cart.join(', ') || 'empty'}.
      </p>
      <button onClick={() => search.current.prefer({ attribute: 'weight', op: 'atMost', value: 2 })}>For hiking</button>
      <PrefSearch
        ref={search}
        catalog={tents}
        schema={{ keepInferred: true, attributes: { price: { currency: 'EUR' }, weight: { unit: 'kg' } } }}
        onPrefChange={({ detail }) => setMatches(detail.view.fullMatches)}
        onPrefChoose={({ detail }) => setCart([...cart, detail.item.name])}
      />
    </main>
  );
}

createRoot(document.querySelector('#app')).render(
  <StrictMode>
    <Shop />
  </StrictMode>,
);

import { expect, oneEvent } from '@open-wc/testing';
import { all, critique, flats, ids, mount, part, said, settled, tap, texts, urlOf } from './support.js';

const budget = { attribute: 'price', op: 'atMost', value: 700 };

describe('<pref-search> for its host', () => {
  it('reads a catalog from src, and a schema from a URL or from JSON', async () => {
    const schema = { attributes: { area: { label: 'Size' } } };
    for (const given of [urlOf(schema), JSON.stringify(schema)]) {
      const search = await mount({
        src: urlOf(flats),
        schema: given,
        preferences: '[{"attribute":"area","op":"highest"}]',
      });
      expect([texts(search, part('chip')), search.view.candidates[0].id]).to.eql([['Size highest'], 'd']);
    }
  });

  it('reads a catalog from a child script', async () => {
    const children = `<script type="application/json" slot="catalog">${JSON.stringify(flats)}</script>`;
    const search = await mount({ catalog: undefined }, { children });
    expect([search.view.total, all(search, part('candidate')).length]).to.eql([6, 3]);
  });

  it('draws only the parts that the host arranges, and they work', async () => {
    const search = await mount(
      { candidates: 6 },
      { children: '<aside><pref-chips></pref-chips></aside><pref-candidates></pref-candidates>' },
    );
    await critique(search, 'b', 'district', 'isNot');
    expect(texts(search, part('chip'))).to.eql(['District: not South']);
    expect(all(search, `${part('summary')}, suggestion-list`)).to.be.empty;
  });

  it('fires pref-change for each view, the first included, through shadow roots', async () => {
    const search = await mount();
    expect(search.heard.change).to.have.length(1);
    const heard = oneEvent(document, 'pref-change');
    await search.prefer(budget);
    const { composed, detail } = await heard;
    expect([composed, detail.view === search.view, search.heard.change.length]).to.eql([true, true, 2]);
  });

  it('has prefer, clear, pass, undo and choose', async () => {
    const search = await mount({ candidates: 1, suggestions: 1 });
    await search.prefer(budget);
    await search.prefer({ attribute: 'pets', op: 'is', value: true });
    await search.clear('price');
    expect(said(search)).to.eql(['pets is true']);
    await search.undo();
    const before = ids(search.view.suggestions);
    await search.pass();
    expect(ids(search.view.suggestions)).not.to.eql(before);
    await search.choose('b');
    expect(search.heard.choose).to.eql([{ id: 'b', item: flats[1], variant: undefined }]);
    expect(all(search, part('chosen')).map(({ dataset }) => dataset.id)).to.eql(['b']);
  });

  it('carries out calls that are made before the catalog has loaded', async () => {
    const search = await mount({ catalog: undefined });
    search.prefer(budget);
    search.src = urlOf(flats);
    expect(said(await settled(search))).to.eql(['price atMost 700']);
  });

  it('follows the link of a chosen item unless the host cancels that', async () => {
    const search = await mount({ schema: { link: '#flat-{id}' }, candidates: 6 });
    search.addEventListener('pref-choose', (event) => event.preventDefault(), { once: true });
    await tap(search, `[data-id=a] ${part('choose')}`);
    expect(location.hash).to.equal('');
    await tap(search, `[data-id=b] ${part('choose')}`);
    expect(location.hash).to.equal('#flat-b');
    history.replaceState(null, '', location.href.split('#')[0]);
  });

  it('keeps the preferences when any attribute changes', async () => {
    const search = await mount();
    await search.prefer(budget);
    const filter = '[{"attribute":"pets","op":"is","value":true}]';
    for (const [name, value] of Object.entries({
      strategy: 'none',
      candidates: '2',
      filter,
      schema: '{"title":"district"}',
    })) {
      search.setAttribute(name, value);
      expect(said(await settled(search))).to.eql(['price atMost 700']);
    }
    expect([texts(search, part('title')), search.view.total, search.view.suggestions]).to.eql([
      ['South', 'North'],
      3,
      [],
    ]);
  });

  it('never undoes its way back to preferences that the host has replaced', async () => {
    const search = await mount({ preferences: [budget] });
    await search.prefer({ attribute: 'pets', op: 'is', value: true });
    search.preferences = [{ attribute: 'area', op: 'highest' }];
    await search.undo();
    expect(said(search)).to.eql(['pets is true', 'area highest']);
  });

  it('sets a preference aside while the catalog lacks its attribute', async () => {
    const search = await mount();
    await search.prefer(budget);
    search.catalog = [{ id: 1, weight: 3 }];
    expect(said(await settled(search))).to.eql([]);
    search.catalog = flats;
    expect(said(await settled(search))).to.eql(['price atMost 700']);
  });

  it('shows the latest of two catalogs that load at once', async () => {
    const search = await mount({ src: urlOf([]) });
    search.src = '/demo/data/houses.json';
    await search.updateComplete;
    search.src = urlOf(flats);
    await settled(search);
    expect(search.heard.change.map(({ view }) => view.total)).to.eql([0, 6]);
  });

  it('lets the page style its parts', async () => {
    const search = await mount();
    search.before(
      Object.assign(document.createElement('style'), {
        textContent: 'pref-search::part(value) { outline-offset: 7px }',
      }),
    );
    expect(new Set(all(search, part('value')).map((value) => getComputedStyle(value).outlineOffset))).to.eql(
      new Set(['7px']),
    );
  });

  it('stores nothing and leaves the URL alone', async () => {
    const { href } = location;
    const search = await mount({ candidates: 6 });
    await critique(search, 'c', 'price', 'below');
    await search.choose('a');
    expect([localStorage.length, sessionStorage.length, document.cookie, location.href]).to.eql([0, 0, '', href]);
  });
});

import { expect, fixture, html, nextFrame } from '@open-wc/testing';
import {
  all,
  critique,
  flats,
  mount,
  one,
  openMenu,
  part,
  said,
  settled,
  tap,
  texts,
  urlOf,
  valueOn,
} from './support.js';

const budget = { attribute: 'price', op: 'atMost', value: 700 };
const elsewhere = () => fixture(html`<section></section>`);

describe('when a page moves the elements about', () => {
  for (const move of ['append', 'moveBefore']) {
    it(`${move} keeps the search and its undo, and leaves no menu that blocks the page`, async () => {
      const search = await mount({ candidates: 6 });
      await search.prefer(budget);
      await tap(search, valueOn('a', 'area'));
      const parent = await elsewhere();
      if (move === 'append') parent.append(search);
      else parent.moveBefore(search, null);
      expect(openMenu(await settled(search))).to.be.undefined;
      await critique(search, 'b', 'district', 'isNot');
      expect(all(search, part('chip'))).to.have.length(2);
      await search.undo();
      expect([said(search), search.heard.error]).to.eql([['price atMost 700'], []]);
    });
  }

  it('a search that is taken out while it loads goes on when it is put back', async () => {
    const search = await mount({ catalog: undefined });
    search.src = urlOf(flats);
    await search.updateComplete;
    search.remove();
    await nextFrame();
    (await elsewhere()).append(search);
    expect([(await settled(search)).view.total, search.heard.error]).to.eql([6, []]);
  });

  it('a clone, as in a page cache, is a search of its own with each part once', async () => {
    const catalog = `<script type="application/json" slot="catalog">${JSON.stringify(flats)}</script>`;
    const search = await mount(
      { catalog: undefined },
      { children: `${catalog}<pref-chips></pref-chips><pref-candidates></pref-candidates>` },
    );
    search.setAttribute('candidates', '6');
    await search.prefer(budget);
    const clone = search.cloneNode(true);
    search.replaceWith(clone);
    await critique(await settled(clone), 'b', 'district', 'isNot');
    expect([said(clone), said(search)]).to.eql([['district isNot South'], ['price atMost 700']]);
    expect(['critique-menu', part('candidate')].map((what) => all(clone, what).length)).to.eql([1, 6]);
  });

  it('a part shows the search that it is moved into, and nothing outside one', async () => {
    const children = '<pref-chips></pref-chips>';
    const first = await mount({ preferences: [budget] }, { children });
    const second = await mount({ preferences: [{ attribute: 'area', op: 'highest' }] }, { children });
    const chips = one(first, 'pref-chips');
    second.append(chips);
    await first.clear();
    expect(texts(chips, part('chip'))).to.eql(['Area highest']);
    (await elsewhere()).append(chips);
    await chips.updateComplete;
    expect(texts(chips, part('chip'))).to.eql([]);
  });

  it('a part finds a search that a host’s component draws around it later', async () => {
    const host = await fixture(html`<div><pref-candidates></pref-candidates></div>`);
    await mount({}, { parent: host.attachShadow({ mode: 'open' }), children: '<slot></slot>' });
    expect(all(host, part('candidate'))).to.have.length(3);
  });

  it('a search within another keeps its parts and their wishes to itself', async () => {
    const outer = await mount({}, { children: '<pref-chips></pref-chips>' });
    const inner = await mount({ candidates: 6 }, { parent: outer });
    await critique(inner, 'b', 'district', 'isNot');
    expect([said(outer), said(inner)]).to.eql([[], ['district isNot South']]);
  });

  it('takes counts as text in a property, which is how Vue and React 19 hand on an attribute', async () => {
    const search = await mount({ candidates: '2', suggestions: '0' });
    expect([search.view.candidates.length, search.view.suggestions.length, search.heard.error]).to.eql([2, 0, []]);
  });
});

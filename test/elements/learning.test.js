import { expect } from '@open-wc/testing';
import { critique, ids, mount, said, settled, urlOf } from './support.js';

const preferences = [{ attribute: 'price', op: 'lowest' }];
const priorFor = (district) => ({
  version: 1,
  visits: 90,
  attributes: {
    area: { stated: 0 },
    pets: { stated: 0 },
    extras: { stated: 0 },
    district: { stated: 90, values: [[district, 90]] },
  },
});

describe('strategies and learning on a live element', () => {
  it('switches between all strategies, and to one of the host', async () => {
    const search = await mount({ preferences, candidates: 1, suggestions: 1 });
    const picks = [];
    for (const strategy of ['adaptive', 'diversity', 'extremes', { suggest: ({ items }) => [items.at(-1)] }]) {
      search.strategy = strategy;
      picks.push(ids((await settled(search)).view.suggestions)[0]);
    }
    expect([picks, search.heard.error, said(search)]).to.eql([['b', 'f', 'd', 'f'], [], ['price lowest']]);
  });

  it('takes a prior from a URL, and searches on if it is missing', async () => {
    const search = await mount({ preferences, candidates: 1, suggestions: 1, prior: urlOf(priorFor('West')) });
    expect(ids(search.view.suggestions)).to.eql(['d']);
    expect((await search.beliefs())[0].preference.value).to.equal('West');
    const other = await mount({ prior: '/no-such-file.json' });
    other.candidates = 2;
    await settled(other);
    expect([other.heard.error.map(({ code }) => code), other.view.total]).to.eql([['load-failed'], 6]);
  });

  it('hands over a case on a choice, on starting over and on leaving, each once', async () => {
    const search = await mount({ preferences, candidates: 6 });
    await critique(search, 'c', 'area', 'above');
    expect(search.heard.case).to.be.empty;
    await search.choose('b');
    await search.clear();
    await critique(search, 'c', 'district', 'is');
    await search.clear();
    await critique(search, 'b', 'district', 'is');
    search.remove();
    const cases = search.heard.case.map((detail) => detail.case);
    expect(cases.map(({ critiques, choice }) => [critiques.map(({ value }) => value), choice?.id])).to.eql([
      [[60], 'b'],
      [['North'], undefined],
      [['South'], undefined],
    ]);
    expect(new Set(cases.map(({ visit }) => visit)).size).to.equal(3);
  });

  it('hands over a case when the page is hidden, and none for a visit in which nothing was said', async () => {
    const [silent, search] = [await mount({ preferences }), await mount()];
    await search.prefer(preferences[0]);
    Object.defineProperty(document, 'visibilityState', { value: 'hidden', configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
    delete document.visibilityState;
    expect([silent.heard.case.length, search.heard.case.length]).to.eql([0, 1]);
  });
});

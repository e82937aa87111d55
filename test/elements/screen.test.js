import { expect } from '@open-wc/testing';
import { setViewport } from '@web/test-runner-commands';
import {
  all,
  critique,
  flats,
  ids,
  mount,
  one,
  part,
  said,
  settled,
  still,
  tap,
  textOf,
  texts,
  valueOn,
} from './support.js';

const schema = {
  noun: ['flat', 'flats'],
  attributes: { price: { currency: 'USD' }, area: { unit: 'm²' }, district: {}, pets: {}, extras: {} },
};
const budget = { attribute: 'price', op: 'atMost', value: 600 };

describe('the screen', () => {
  it('starts with items to react to, and no match score', async () => {
    const search = await mount({ schema });
    expect(texts(search, part('heading'))[0]).to.equal('Start from one of these');
    expect(all(search, part('candidate'))).to.have.length(3);
    expect(all(search, part('match'))).to.be.empty;
    expect(texts(search, part('summary'))).to.eql(['6 flats']);
  });

  it('shows what was said, the counts, and the size of each miss', async () => {
    const search = await mount({ schema, preferences: [budget], candidates: 6 });
    expect(texts(search, part('chip'))).to.eql(['Price at most $600']);
    expect(texts(search, part('summary'))).to.eql(['6 flats, 1 meets everything']);
    expect(textOf(one(search, valueOn('a', 'price')))).to.equal('Price $500 , as you wish');
    expect(textOf(one(search, valueOn('b', 'price')))).to.contain('$50 over');
    expect(textOf(one(search, valueOn('f', 'price')))).to.contain('not stated');
    expect(one(search, valueOn('f', 'price')).part.contains('unmet')).to.be.true;
  });

  it('labels false and 0, apart from unknown', async () => {
    const catalog = [{ id: 0, floor: 0, pets: false }, { id: 1, floor: 2, pets: true }, { id: 2 }];
    const search = await mount({ catalog });
    expect(texts(search, '[data-id="0"] [data-attribute]')).to.eql(['Floor 0', 'Pets No']);
    expect(texts(search, '[data-id="2"] [data-attribute]')).to.eql(['Floor not stated', 'Pets not stated']);
    await search.prefer({ attribute: 'pets', op: 'is', value: false });
    expect(texts(search, part('chip'))).to.eql(['No pets']);
  });

  it('tells items with one title apart by their values', async () => {
    const search = await mount({ schema, catalog: flats.slice(0, 2).map((flat) => ({ ...flat, name: 'Flat' })) });
    expect(texts(search, part('title'))).to.have.members(['Flat $500', 'Flat $650']);
  });

  it('keeps the attributes past the first six one tap away', async () => {
    const wide = (id) => Object.fromEntries([['id', id], ...[...'abcdefghi'].map((name) => [name, id])]);
    const search = await mount({ catalog: [1, 2].map(wide) });
    expect(all(search, '[data-id="1"] [data-attribute]')).to.have.length(6);
    await tap(search, `[data-id="1"] ${part('more')}`);
    expect(all(search, '[data-id="1"] [data-attribute]')).to.have.length(9);
  });

  it('says what a suggestion offers and costs, and makes the reason a wish in one tap', async () => {
    const catalog = [
      { id: 'a', price: 500, extras: [] },
      { id: 'b', price: 560, extras: ['garden'] },
      { id: 'c', price: 900, extras: [] },
    ];
    const attributes = { price: { currency: 'USD' }, extras: {} };
    const search = await mount({
      catalog,
      schema: { attributes },
      candidates: 1,
      preferences: [{ attribute: 'price', op: 'lowest' }],
    });
    expect(texts(search, part('reason'))).to.eql(['Garden']);
    expect(texts(search, part('price'))).to.eql(['for $60 more']);
    await tap(search, part('reason'));
    expect(said(search)).to.eql(['price lowest', 'extras has garden']);
    expect(ids(search.view.candidates)).to.eql(['b']);
  });

  it('moves on to other suggestions', async () => {
    const search = await mount({ preferences: [budget], candidates: 1, suggestions: 1 });
    const [first] = ids(search.view.suggestions);
    await tap(search, part('pass'));
    expect(all(search, part('suggestion')).map(({ dataset }) => dataset.id))
      .to.have.length(1)
      .and.not.include(first);
  });

  it('removes a chip, undoes that, and starts over', async () => {
    const search = await mount({ candidates: 6 });
    await critique(search, 'c', 'price', 'below');
    await critique(search, 'c', 'district', 'is');
    await tap(search, part('remove'));
    expect(said(search)).to.eql(['district is North']);
    await tap(search, part('undo'));
    expect(said(search)).to.eql(['price below 800', 'district is North']);
    await tap(search, part('clear'));
    expect(said(search)).to.eql([]);
  });

  it('shows catalog text as text, and links only to safe addresses', async () => {
    const catalog = [
      { id: 1, name: '<b>bold</b>', url: 'javascript:void(0)', image: 'javascript:void(0)', note: '<img src=x>' },
      { id: 2, name: 'Plain', url: '/flats/2', note: 'x' },
    ];
    const search = await mount({ catalog });
    expect(texts(search, part('title'))).to.include('<b>bold</b>');
    expect(all(search, 'h3 b, img')).to.be.empty;
    expect(all(search, 'a').map(({ href }) => href)).to.eql([`${location.origin}/flats/2`]);
  });

  it('says that it is loading, and that a catalog is empty', async () => {
    const search = await mount({ catalog: [] });
    expect(texts(search, part('empty'))).to.eql(['There is nothing to show.']);
    Object.assign(search, { catalog: undefined, src: '/demo/data/cars.json' });
    await search.updateComplete;
    expect(texts(search, part('loading'))).to.eql(['Loading…']);
    await settled(search);
    expect(all(search, part('loading'))).to.be.empty;
  });

  for (const [width, colorScheme] of [
    [320, 'dark'],
    [1280, 'light'],
  ]) {
    it(`passes axe and does not scroll sideways at ${width} px in ${colorScheme}`, async () => {
      await setViewport({ width, height: 800 });
      const search = await mount({
        schema,
        preferences: [budget, { attribute: 'pets', op: 'is', value: true, strength: 'must' }],
        candidates: 1,
      });
      search.parentNode.style.cssText = colorScheme === 'dark' ? 'background: #111; color: #eee' : '';
      await new Promise((resolve) => setTimeout(resolve, 300));
      await still(search);
      await expect(search).to.be.accessible();
      await tap(search, '[data-attribute=price]');
      await still(search);
      await expect(search).to.be.accessible();
      expect(document.documentElement.scrollWidth).to.be.at.most(width);
    });
  }
});

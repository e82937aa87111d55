import { expect } from '@open-wc/testing';
import { sendKeys } from '@web/test-runner-commands';
import {
  all,
  button,
  critique,
  enter,
  flats,
  ids,
  mount,
  one,
  part,
  said,
  settled,
  tap,
  textOf,
  texts,
} from './support.js';

const houses = {
  src: '/demo/data/houses.json',
  schema: '/demo/data/houses.schema.json',
  preferences: [{ attribute: 'price', op: 'atMost', value: 150_000 }],
};

describe('typing, details, the basket, trade-offs and the plot', () => {
  it('shows what it understands while the visitor types, and makes it chips that one Undo takes back', async () => {
    let shortcuts = 0;
    const search = await mount();
    search.parentNode.addEventListener('keydown', ({ key }) => key.length === 1 && shortcuts++);
    one(search, part('input')).focus();
    await sendKeys({ type: 'under 900 with a garden zzz' });
    expect(texts(await settled(search), part('understood'))).to.eql([
      'Understood: Price under 900 · Garden Not understood: “zzz”',
    ]);
    await sendKeys({ press: 'Enter' });
    expect([texts(await settled(search), part('chip')), texts(search, part('understood')), shortcuts]).to.eql([
      ['Price under 900', 'Garden'],
      ['Not understood: “zzz”'],
      0,
    ]);
    await tap(search, part('undo'));
    expect(said(search)).to.eql([]);
  });

  it("offers the catalog's own words as completions", async () => {
    const search = await mount();
    await enter(search, part('input'), 'with a balc');
    expect([...one(search, part('input')).list.options].map(({ value }) => value)).to.eql(['with a balcony']);
  });

  it('leaves a way back when typed words find nothing', async () => {
    const search = await mount({ preferences: [{ attribute: 'text', op: 'matches', value: 'barn attic' }] });
    expect(texts(search, part('empty'))).to.eql(['Nothing has all of those words.']);
    await tap(search, part('remove'));
    expect(search.view.total).to.equal(6);
  });

  it("gives an item's description as text, and says why it ranks where it does", async () => {
    const catalog = flats.map((flat) => ({ ...flat, description: '<p>Quiet &amp; <b>bright</b></p>' }));
    const search = await mount({ catalog, preferences: [{ attribute: 'price', op: 'atMost', value: 600 }] });
    await tap(search, `[data-id=b] ${part('more')}`);
    expect(texts(search, `${part('details')} p`)).to.eql([
      'Quiet & bright',
      'Number 2 of 6 items. It loses on “Price at most 600”.',
    ]);
  });

  it('compares kept items with their differences marked, and chooses from there', async () => {
    const search = await mount({ candidates: 6 });
    for (const id of 'ac') await tap(search, `[data-id=${id}] ${part('keep')}`);
    await search.prefer({ attribute: 'district', op: 'is', value: 'South', strength: 'must' });
    expect(texts(search, 'tbody th')).to.eql([
      'Price differs',
      'Area differs',
      'District',
      'Pets differs',
      'Extras differs',
    ]);
    await tap(search, `th[data-id=c] ${part('choose')}`);
    expect(search.heard.choose[0].id).to.equal('c');
  });

  it('takes a trade-off in one tap', async () => {
    const search = await mount(houses);
    expect(textOf(one(search, part('trade-off')))).to.match(/^\w.* and .*, but .* [\d,]+ homes$/);
    await tap(search, part('trade-off'));
    expect(search.view.preferences.filter(({ from }) => from)).to.have.length(2);
  });

  it('opens the item of a point, by pointer and from the list', async () => {
    const search = await mount(houses);
    await tap(search, `${part('plot')} summary`);
    await settled(search);
    const { left, bottom } = one(search, '.area svg').getBoundingClientRect();
    one(search, '.area').dispatchEvent(new MouseEvent('click', { clientX: left, clientY: bottom }));
    expect(texts(await settled(search), '.point [data-attribute=price]')[0]).to.match(/\$\d\d,\d00/);
    const last = all(search, 'optgroup option').at(-1);
    await enter(search, `${part('plot')} select:not([data-axis])`, last.value);
    expect(one(search, '.point').dataset.id).to.equal(search.view.suggestions.at(-1).id);
  });
});

describe('modes', () => {
  it('navigate shows one item, and forgets each critique', async () => {
    const search = await mount({ mode: 'navigate', preferences: [{ attribute: 'price', op: 'lowest' }] });
    await critique(search, 'a', 'area', 'above');
    await search.prefer({ attribute: 'district', op: 'is', value: 'South' });
    expect([all(search, part('card')).length, said(search), search.view.candidates[0].item.district]).to.eql([
      1,
      ['district is South'],
      'South',
    ]);
  });

  it('form asks first, and then lists without critiques or suggestions', async () => {
    const search = await mount({ mode: 'form' });
    await tap(search, '[data-specify=price]');
    await tap(search, '[data-op=lowest]');
    expect(all(search, part('card'))).to.be.empty;
    await tap(search, button(search, 'Show results'));
    expect([
      ids(search.view.candidates),
      all(search, part('card')).length,
      all(search, `button${part('value')}`),
    ]).to.eql([['a', 'b', 'c'], 3, []]);
  });
});

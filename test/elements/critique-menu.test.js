import { expect, fixture, html } from '@open-wc/testing';
import { sendKeys, setViewport } from '@web/test-runner-commands';
import { all, critique, enter, focused, ids, mount, one, part, said, settled, tap, texts, valueOn } from './support.js';

const mountAll = (more, where) => mount({ candidates: 6, ...more }, where);

describe('<critique-menu>', () => {
  beforeEach(() => setViewport({ width: 1000, height: 800 }));

  it('offers lower, about this and higher, each with its count', async () => {
    const search = await mountAll();
    await tap(search, valueOn('c', 'price'));
    expect(texts(search, part('choice'))).to.eql([
      'Cheaper under 800 2',
      'About this 800 1',
      'Pricier over 800 2',
      'Doesn’t matter 6',
    ]);
    expect(all(search, `${part('histogram')} rect`)).to.have.length(5);
  });

  it('takes a critique in two taps, and names the item that it came from', async () => {
    const search = await mountAll();
    await critique(search, 'c', 'price', 'below');
    expect(search.view.preferences).to.eql([
      { attribute: 'price', op: 'below', value: 800, strength: 'wish', from: 'c' },
    ]);
    expect(all(search, part('menu'))).to.be.empty;
  });

  it('makes a must', async () => {
    const search = await mountAll();
    await tap(search, valueOn('b', 'extras'));
    await tap(search, all(search, part('strength'))[1]);
    await tap(search, '[data-op=has]');
    expect(ids(search.view.candidates)).to.have.members(['b', 'f']);
    expect(texts(search, part('must'))).to.eql(['Must Garden']);
  });

  const VALUES = {
    number: [1, 2],
    ordinal: ['low', 'high'],
    category: ['red', 'blue'],
    boolean: [true, false],
    set: [['a'], ['b']],
    time: ['09:00', '10:00'],
    date: ['2027-03-01', '2027-03-02'],
    location: ['46, 11', '47, 11'],
    hours: ['24/7', 'Mo 09:00-10:00'],
  };
  for (const [type, values] of Object.entries(VALUES)) {
    it(`takes a wish, a must and "doesn't matter" on the type ${type}`, async () => {
      const schema = { attributes: { value: { type, ...(type === 'ordinal' && { values }) } } };
      const search = await mountAll({
        catalog: values.map((value, id) => ({ id, value })),
        schema,
        position: '45, 11',
      });
      const said = [];
      for (const [strength, choice] of [
        [0, '.choice'],
        [1, '.choice'],
        [0, '[data-op=any]'],
      ]) {
        await tap(search, '[data-attribute=value]');
        await tap(search, all(search, part('strength'))[strength]);
        await tap(search, choice);
        const latest = search.view.preferences.at(-1);
        said.push(latest.strength ?? latest.op);
      }
      expect([said, search.view.preferences.length, search.heard.error]).to.eql([['wish', 'must', 'any'], 1, []]);
    });
  }

  it('takes a typed bound, and counts while it is typed', async () => {
    const search = await mountAll();
    await tap(search, valueOn('c', 'price'));
    await enter(search, '.entry', '999.5');
    expect(texts(search, part('apply'))).to.eql(['Apply · 4']);
    await sendKeys({ press: 'Enter' });
    expect(said(await settled(search))).to.eql(['price atMost 999.5']);
  });

  it('applies nothing while the field is empty', async () => {
    const search = await mountAll();
    await tap(search, valueOn('c', 'price'));
    await enter(search, '.entry', '');
    await tap(search, part('apply'));
    expect([said(search), search.heard.error]).to.eql([[], []]);
  });

  it('finds another value in a long list', async () => {
    const search = await mountAll({
      catalog: ['Málaga', ...'ABCDEFGHIJK'].map((city, id) => ({ id, city })),
      candidates: 12,
    });
    await tap(search, valueOn(3, 'city'));
    await enter(search, 'dialog [type=search]', 'mala');
    await tap(search, '.others button');
    expect(said(search)).to.eql(['city is Málaga']);
  });

  it('edits a chip in place', async () => {
    const search = await mountAll({ preferences: [{ attribute: 'price', op: 'atMost', value: 700 }] });
    await tap(search, part('edit'));
    await enter(search, '.entry', '900');
    await tap(search, part('apply'));
    await tap(search, part('edit'));
    await tap(search, all(search, part('strength'))[1]);
    expect(search.view.preferences).to.eql([{ attribute: 'price', op: 'atMost', value: 900, strength: 'must' }]);
  });

  it("changes a chip's importance", async () => {
    const search = await mountAll({ preferences: [{ attribute: 'price', op: 'lowest' }] });
    await tap(search, part('edit'));
    await tap(search, '.importance button:last-child');
    expect(search.view.preferences).to.eql([{ attribute: 'price', op: 'lowest', importance: 5 }]);
  });

  it('closes alone on Escape inside a dialog of the host, and gives the focus back', async () => {
    const parent = await fixture(html`<dialog></dialog>`);
    parent.showModal();
    const search = await mountAll({}, { parent });
    await tap(search, valueOn('c', 'area'));
    await sendKeys({ press: 'Escape' });
    await settled(search);
    expect([parent.open, all(search, part('menu')).length]).to.eql([true, 0]);
    expect(focused() === one(search, valueOn('c', 'area'))).to.be.true;
  });

  it('keeps the focus in place when the critiqued card leaves, and announces the change', async () => {
    const search = await mount({ candidates: 1, preferences: [{ attribute: 'price', op: 'lowest' }] });
    await critique(search, 'a', 'area', 'above');
    const [best] = search.view.candidates;
    expect(best.id).not.to.equal('a');
    expect(focused() === one(search, valueOn(best.id, 'area'))).to.be.true;
    expect(texts(search, '.unseen[role=status]')[0]).to.contain(`Best match: ${best.title}.`);
  });

  it('is a bottom sheet on a phone', async () => {
    await setViewport({ width: 360, height: 700 });
    const search = await mountAll();
    await tap(search, valueOn('c', 'price'));
    const menu = one(search, part('menu'));
    await Promise.all(menu.getAnimations().map(({ finished }) => finished));
    const { left, bottom } = menu.getBoundingClientRect();
    expect([left, Math.round(bottom)]).to.eql([0, 700]);
  });

  it('never submits a form of the host', async () => {
    let submits = 0;
    const parent = await fixture(html`<form @submit=${(event) => (submits++, event.preventDefault())}></form>`);
    const search = await mountAll({}, { parent });
    await tap(search, valueOn('c', 'price'));
    await enter(search, '.entry', '700');
    await sendKeys({ press: 'Enter' });
    await tap(search, part('choose'));
    expect([submits, said(search), [...new FormData(parent)]]).to.eql([0, ['price atMost 700'], []]);
  });
});

import { expect } from '@open-wc/testing';
import { all, button, enter, ids, mount, one, part, said, tap, texts, valueOn } from './support.js';

const must = (attribute, op, value) => ({ attribute, op, value, strength: 'must' });
const places = [
  { id: 'near', lat: 46.001, lon: 11, hours: 'Mo-Su 18:00-02:00' },
  { id: 'far', lat: 47, lon: 11, hours: '24/7' },
];
const mountPlaces = (more) =>
  mount({
    catalog: places,
    schema: { attributes: { distance: { path: ['lat', 'lon'] }, hours: { type: 'hours' } } },
    ...more,
  });

describe('ways to start and to go on', () => {
  it('lets the visitor specify an attribute without an item', async () => {
    const search = await mount();
    await tap(search, button(search, 'Let me specify'));
    await tap(search, '[data-specify=extras]');
    await tap(
      search,
      all(search, '.others button').find((choice) => choice.textContent.includes('balcony')),
    );
    expect([said(search), search.view.candidates[0].id]).to.eql([['extras has balcony'], 'e']);
  });

  it('starts from an item found by name, as one removable chip', async () => {
    const search = await mount();
    await tap(search, button(search, 'Similar to…'));
    await enter(search, '.panel [type=search]', 'dup');
    await tap(search, '.found');
    expect(texts(search, part('chip'))).to.eql(['Like Duplex']);
    await tap(search, part('like'));
    expect(search.view.like.id).not.to.equal('d');
    await tap(search, part('remove'));
    expect(search.view.like).to.be.undefined;
  });

  it('says which must it gave up, and takes another in one tap', async () => {
    const search = await mount({
      preferences: [must('extras', 'has', 'garden'), must('pets', 'is', false), must('area', 'atLeast', 20)],
    });
    expect(texts(search, `${part('notice')} p`)).to.eql(['Nothing has all 3 musts. Showing 2 items without “Garden”.']);
    expect(texts(search, part('relaxation'))).to.eql(['No pets 2 items']);
    await tap(search, part('relaxation'));
    expect(ids(search.view.candidates)).to.have.members(['b', 'f']);
  });

  it('says how many items a must hides for not stating a value', async () => {
    const search = await mount({ preferences: [must('price', 'atMost', 900)] });
    expect(texts(search, '.unstated')[0]).to.match(/do not state.*1 item\./);
  });

  it('pages through all items', async () => {
    const search = await mount({ catalog: Array.from({ length: 14 }, (_, id) => ({ id, price: 100 - id })) });
    await tap(search, part('all'));
    await tap(search, button(search, 'Next'));
    expect([texts(search, part('heading')), texts(search, part('pager')), ids(search.view.candidates)]).to.eql([
      ['All 14 items'],
      ['Previous Page 2 of 2 Next'],
      ['1', '0'],
    ]);
  });

  it('asks for the position only after a tap, and searches on if it is refused', async () => {
    let asked = 0;
    navigator.geolocation.getCurrentPosition = (_, refuse) => (asked++, refuse({ code: 1 }));
    const search = await mountPlaces();
    expect([asked, all(search, '[data-attribute=distance]')]).to.eql([0, []]);
    await tap(search, button(search, 'Near me'));
    delete navigator.geolocation.getCurrentPosition;
    expect([asked, search.view.total, search.heard.error]).to.eql([1, 2, []]);
    expect(texts(search, '[role=status]').join()).to.contain('no position');
  });

  it('measures from a point that the host gives', async () => {
    const search = await mountPlaces({ position: '46, 11' });
    await tap(search, button(search, 'Nearby'));
    expect([ids(search.view.candidates), texts(search, `${valueOn('near', 'distance')} .text`)]).to.eql([
      ['near'],
      ['0.11 km'],
    ]);
  });

  it('takes a day and a time to be open at', async () => {
    const search = await mountPlaces();
    await tap(search, valueOn('near', 'hours'));
    await enter(search, 'dialog select', 'Sa');
    await enter(search, '.entry', '23:30');
    await tap(search, part('apply'));
    expect(texts(search, part('chip'))).to.eql(['Open Sat 11:30 PM']);
    expect(one(search, valueOn('near', 'hours')).textContent).to.match(/Open until 2:00\sAM/);
  });
});

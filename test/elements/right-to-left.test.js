import { expect, fixture, html } from '@open-wc/testing';
import { setViewport } from '@web/test-runner-commands';
import { all, isOnScreen, mount, one, openMenu, part, press, still, tap, valueOn } from './support.js';

const catalog = [-18, -5, 0, 5, 10].map((cold, at) => ({ id: `s${at}`, name: `שק שינה ${at}`, cold }));
const schema = { attributes: { cold: { label: 'טמפרטורה', unit: '°C' } } };

async function hebrew(width, properties, lang = 'he') {
  await setViewport({ width, height: 700 });
  const parent = await fixture(html`<div dir="rtl" lang=${lang}></div>`);
  return mount({ catalog, schema, candidates: 5, ...properties }, { parent });
}

const leftOf = (element) => element.getBoundingClientRect().left;

/** An element's characters in the order in which they stand on screen, from the left. */
function asSeen(element) {
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  const letters = [];
  for (let node; (node = walker.nextNode());) {
    for (const { 0: letter, index } of node.data.matchAll(/[^\s\p{Cf}]/gu)) {
      const range = new Range();
      range.setStart(node, index);
      range.setEnd(node, index + 1);
      letters.push({ letter, left: leftOf(range) });
    }
  }
  return letters
    .sort((a, b) => a.left - b.left)
    .map(({ letter }) => letter)
    .join('');
}

describe('on a right-to-left page', () => {
  it('the layout mirrors', async () => {
    const search = await hebrew(1200, { preferences: [{ attribute: 'cold', op: 'lowest' }] });
    for (const [first, then] of [
      ['title', 'choose'],
      ['edit', 'remove'],
    ])
      expect(leftOf(one(search, part(first)))).to.be.above(leftOf(one(search, part(then))));
  });

  for (const [id, value] of [
    ['s1', -5],
    ['s3', 5],
  ]) {
    it(`${value} °C keeps its sign and unit on a card, in the menu and on a chip`, async () => {
      const preferences = [{ attribute: 'cold', op: 'atMost', value }];
      const search = await hebrew(1200, { preferences, messages: { atMost: 'עד {0}' } });
      await tap(search, valueOn(id, 'cold'));
      for (const place of [`${valueOn(id, 'cold')} .text`, 'dialog h2', part('edit')])
        expect(asSeen(one(search, place)), place).to.include(`${value}°C`);
    });
  }

  it('a sign stays with its number even if the page does not declare its language', async () => {
    const search = await hebrew(1200, { preferences: [{ attribute: 'cold', op: 'is', value: -5 }] }, 'en');
    expect(asSeen(one(search, part('edit')))).to.include('-5°C');
  });

  it('the slider, its bars and its arrow keys mirror', async () => {
    const search = await hebrew(1200);
    await tap(search, valueOn('s2', 'cold'));
    const [bars, ends] = [all(search, '.histogram rect'), all(search, '.ends bdi')];
    for (const row of [bars, ends]) expect(leftOf(row[0])).to.be.above(leftOf(row.at(-1)));
    const before = one(search, '.entry').valueAsNumber;
    one(search, '[type=range]').focus();
    await press(search, 'ArrowLeft');
    expect(one(search, '.entry').valueAsNumber).to.be.above(before);
  });

  for (const width of [320, 600]) {
    it(`the menu stays on a screen of ${width} px, which does not scroll sideways`, async () => {
      const search = await hebrew(width);
      await tap(search, valueOn('s4', 'cold'));
      await still(openMenu(search));
      expect(isOnScreen(openMenu(search))).to.be.true;
      expect(document.documentElement.scrollWidth).to.be.at.most(width);
    });
  }
});

import { expect, fixture } from '@open-wc/testing';
import { setViewport } from '@web/test-runner-commands';
import { all, mount, one, part, said, tap, valueOn } from './support.js';

const preferences = [{ attribute: 'price', op: 'atMost', value: 600 }];
const ARRANGED = '<pref-chips></pref-chips><pref-candidates></pref-candidates><suggestion-list></suggestion-list>';
const PAGE = 'html { font-family: sans-serif } #page { display: block; width: 700px } style { display: none }';

async function mountUnder(rules, children = '') {
  const page = await fixture(`<div id="page"><style>${rules} ${PAGE}</style><div id="parent"></div></div>`);
  return mount({ preferences }, { parent: page.lastChild, children });
}

/** The size of each part, and how its text is set. */
function looksOf(search) {
  return all(search, '[part]').map((element) => {
    const { width, height } = element.getBoundingClientRect();
    const { font, textTransform, textAlign, textShadow } = getComputedStyle(element);
    return [element.part, Math.round(width), Math.round(height), font, textTransform, textAlign, textShadow].join(' ');
  });
}

describe("the host's styles", () => {
  before(() => setViewport({ width: 1000, height: 700 }));
  const loud =
    'margin: 0; padding: 0; line-height: 3; text-transform: uppercase; letter-spacing: 4px; word-spacing: 1em; text-indent: 2em; ' +
    'text-align: center; white-space: nowrap; word-break: break-all; font-style: italic; font-weight: 900; text-shadow: 1px 1px red;';

  for (const [layout, children] of [
    ['the one-tag layout', ''],
    ["the host's layout", ARRANGED],
  ]) {
    for (const [name, rules] of Object.entries({
      'all: unset': '* { all: unset }',
      'rules for every element': `* { ${loud} }`,
      'important rules for every element': `* { ${loud.replaceAll(';', ' !important;')} }`,
      'rules for tags': 'button, ul, li, h2, h3, p, svg, dialog { display: none !important }',
      'a small root font that the body undoes': 'html { font-size: 62.5% } body { font-size: 1.6rem }',
      'a flex parent': '#parent { display: flex }',
      'a centred grid parent': '#parent { display: grid; place-items: center }',
      'a floated parent': '#parent { float: left }',
      'all: unset in a flex parent': '* { all: unset } #parent { display: flex }',
    })) {
      it(`${name}: ${layout} looks as on a plain page`, async () => {
        const plain = await mountUnder('', children);
        const expected = looksOf(plain);
        plain.closest('#page').remove();
        expect(expected.length).to.be.above(50);
        expect(looksOf(await mountUnder(rules, children))).to.eql(expected);
      });
    }
  }

  for (const rules of ['html { font-size: 62.5% }', '#parent { font-size: 0 }']) {
    it(`${rules} leaves text large enough to read`, async () => {
      const search = await mountUnder(rules);
      expect(parseFloat(getComputedStyle(one(search, part('title'))).fontSize)).to.be.above(13);
    });
  }

  it('parts in a flex row share it', async () => {
    const search = await mountUnder(
      '',
      '<div style="display: flex"><pref-candidates></pref-candidates><suggestion-list></suggestion-list></div>',
    );
    expect(['candidate', 'suggestion'].map((name) => one(search, part(name)).offsetWidth)).to.eql([350, 350]);
  });

  it('`hidden` hides it under a reset, and so does a rule of the page', async () => {
    const search = await mountUnder('* { all: unset } .away { display: none }');
    const isVisible = () => one(search, part('card')).checkVisibility();
    const seen = [isVisible()];
    for (const change of [{ hidden: true }, { hidden: false, className: 'away' }]) {
      Object.assign(search, change);
      seen.push(isVisible());
    }
    expect(seen).to.eql([true, false, false]);
  });

  for (const rule of ['transform: translate(90px, 40px) scale(0.9)', 'contain: paint; filter: blur(0); margin: 60px']) {
    it(`the menu opens whole and beside its value under ${rule}`, async () => {
      const search = await mountUnder(`#parent { ${rule}; overflow: hidden; height: 330px }`);
      await tap(search, valueOn('a', 'pets'));
      const [value, menu] = [valueOn('a', 'pets'), part('menu')].map((selector) =>
        one(search, selector).getBoundingClientRect(),
      );
      const gaps = [menu.top - value.bottom, value.top - menu.bottom, menu.left - value.right, value.left - menu.right];
      expect(Math.max(...gaps)).to.be.within(0, 12);
      expect(Math.min(menu.left, menu.top, innerWidth - menu.right, innerHeight - menu.bottom)).to.be.at.least(0);
      await tap(search, '[data-op="is"]');
      expect(said(search)).to.include('pets is true');
    });
  }
});

import { expect, fixture, html } from '@open-wc/testing';
import { sendKeys } from '@web/test-runner-commands';
import { all, critique, flats, focused, mount, one, part, said, settled, tap, texts, valueOn } from './support.js';

const inTemplate = (markup, others = '') => ({ children: `<template slot="card">${markup}</template>${others}` });
const element = (tag, properties) => Object.assign(document.createElement(tag), properties);
const cheap = [{ attribute: 'price', op: 'atMost', value: 600 }];
const cardOf = (search, id) => one(search, `[data-id="${id}"]`);

describe('a card template', () => {
  it('draws candidates and suggestions, with values that are judged and can be critiqued', async () => {
    const search = await mount(
      { preferences: cheap },
      inTemplate(
        '<article><b data-field="name"></b><i data-text="price"></i><p data-value="price"></p><p data-value="extras"></p></article>',
      ),
    );
    const shown = [...search.view.candidates, ...search.view.suggestions];
    expect(texts(search, 'article b')).to.eql(shown.map(({ title }) => title));
    expect(texts(cardOf(search, 'a'), 'i')).to.eql(['500']);
    expect([...one(search, valueOn('a', 'price')).part]).to.include('met');
    expect([...one(search, valueOn('b', 'price')).part]).to.include('unmet');
    expect(one(search, valueOn('a', 'price')).checkVisibility()).to.equal(true);

    await critique(search, 'b', 'extras', 'has');
    expect(said(search)).to.include('extras has garden');
    expect(search.heard.error).to.eql([]);
  });

  it('shows built-in pieces, and among the other values none that it has placed itself', async () => {
    const pieces = ['title', 'match', 'values', 'like', 'keep', 'more', 'choose'];
    const markup = pieces.map((name) => `<div data-show="${name}"></div>`).join('');
    const search = await mount({ preferences: cheap }, inTemplate(`<p data-value="price"></p>${markup}`));
    expect(all(search, valueOn('a', 'price'))).to.have.length(1);
    expect(all(search, valueOn('a', 'area'))).to.have.length(1);
    for (const name of ['more', 'keep', 'choose']) await tap(search, one(cardOf(search, 'a'), part(name)));
    expect(one(cardOf(search, 'a'), part('details')).checkVisibility()).to.equal(true);
    expect([search.view.kept[0].id, search.heard.choose[0].id]).to.eql(['a', 'a']);
  });

  it('reads paths, variants, lists, 0 and false, and drops what has no value', async () => {
    const catalog = [
      {
        name: 'Shoe',
        size: 'any',
        seller: { city: 'Bern' },
        'a.b': 0,
        sale: false,
        tags: ['x', 'y'],
        offers: [{ size: 42, price: 9 }],
      },
    ];
    const paths = ['size', 'seller.city', 'a.b', 'sale', 'tags', 'seller', 'no.such', 'constructor'];
    const search = await mount(
      { catalog, schema: { variants: 'offers' } },
      inTemplate(paths.map((path) => `<q data-field="${path}"></q>`).join('')),
    );
    expect(texts(search, 'q')).to.eql(['42', 'Bern', '0', 'false', 'x, y']);
  });

  it('keeps catalog text as text, and makes links and images of safe addresses only', async () => {
    const catalog = [
      { id: 'bad', name: '<b>Bold</b>', page: ' JavaScript:void 0', photo: 'data:text/html,x', price: 1 },
      { id: 'good', name: 'Plain', page: '/flats/2', photo: 'data:image/gif;base64,R0lGODlhAQABAAAAACw=', price: 2 },
    ];
    const search = await mount(
      { catalog, schema: { title: 'name', attributes: { price: {} } } },
      inTemplate(
        '<q data-field="name" title="{name}"></q><a class="own" data-href="page">Page</a><img class="own" alt="" data-src="photo">',
      ),
    );
    const name = one(cardOf(search, 'bad'), 'q');
    expect([name.textContent, name.children.length, name.title]).to.eql(['<b>Bold</b>', 0, '{name}']);
    expect(all(cardOf(search, 'bad'), '.own')).to.have.length(0);
    expect(all(cardOf(search, 'good'), '.own').map(({ href, src }) => href ?? src)).to.eql([
      `${location.origin}/flats/2`,
      catalog[1].photo,
    ]);
  });

  it("never submits the host's form, nor adds to it", async () => {
    let submitted = 0;
    const form = await fixture(
      html`<form id="checkout" @submit=${(event) => (event.preventDefault(), submitted++)}></form>`,
    );
    const markup = '<button class="own" form="checkout">Buy</button><input class="own" name="count" required>';
    const search = await mount({}, { ...inTemplate(markup), parent: form });
    await tap(search, 'button.own');
    one(search, 'input.own').focus();
    await sendKeys({ press: 'Enter' });
    expect([submitted, [...new FormData(form)], form.checkValidity()]).to.eql([0, [], true]);
  });

  for (const [layout, children, selector] of [
    ['the one-tag layout', '', 'pref-search'],
    ["the host's layout", '<pref-candidates></pref-candidates>', 'pref-candidates'],
  ]) {
    it(`is styled by its own rules and through its parts, and styles nothing else, in ${layout}`, async () => {
      const parent = await fixture(`<div><style>${selector}::part(badge) { padding: 7px }</style></div>`);
      const markup =
        '<style>h2, .tile { margin: 9px }</style><p class="tile" part="badge"></p><div data-value="price"></div>';
      const search = await mount({}, { ...inTemplate(markup, children), parent });
      const styleOf = (name) => getComputedStyle(one(search, part(name)));
      expect([styleOf('badge').padding, styleOf('badge').margin, styleOf('badge').display]).to.eql([
        '7px',
        '9px',
        'block',
      ]);
      expect([styleOf('heading').margin, styleOf('value').margin]).to.eql(['0px', '0px']);
    });
  }

  it('can come and go on a live element', async () => {
    const search = await mount({ preferences: cheap });
    search.insertAdjacentHTML('beforeend', inTemplate('<q data-field="name"></q>').children);
    expect(texts(await settled(search), 'q')[0]).to.equal('Attic');
    search.replaceChildren();
    expect(texts(await settled(search), `q, ${part('title')}`)[0]).to.equal('Attic');
    expect(all(search, 'q')).to.have.length(0);
  });
});

describe('a render function', () => {
  const price = () => {
    const placeholder = element('p');
    placeholder.dataset.value = 'price';
    return placeholder;
  };

  it('returns a DOM node, a Lit template, or nothing for the built-in card', async () => {
    const card = ({ id, title, text, unmet }) =>
      ({
        a: element('q', { textContent: `${title} ${text('area')} ${unmet.length}` }),
        b: html`<q>${title} ${unmet.length}</q><p data-value="price"></p>`,
      })[id];
    const search = await mount({ card, preferences: cheap });
    expect(texts(search, 'q')).to.eql(['Attic 30 0', 'Barn 1']);
    expect(texts(cardOf(search, 'c'), part('title'))).to.eql(['Cottage']);
    await critique(search, 'b', 'price', 'above');
    expect(said(search)).to.include('price above 650');
    expect(search.heard.error).to.eql([]);
  });

  it('is told of safe addresses only', async () => {
    const links = {};
    const catalog = [
      { ...flats[0], url: 'javascript:void 0' },
      { ...flats[1], url: '/barn' },
    ];
    await mount({ catalog, schema: { link: 'url' }, card: ({ id, link }) => void (links[id] = link) });
    expect(links).to.eql({ a: undefined, b: `${location.origin}/barn` });
  });

  it('is called again when the match changes, and the focus stays on a value or on its own button', async () => {
    const card = ({ unmet }) => {
      const article = element('article');
      article.append(element('button', { textContent: `Misses ${unmet.length}` }), price());
      return article;
    };
    const search = await mount({ card, catalog: flats.slice(0, 2), preferences: cheap });
    const value = one(search, valueOn('a', 'price'));
    value.focus();
    await search.prefer({ attribute: 'area', op: 'atLeast', value: 500 });
    await settled(search);
    expect(focused() === value).to.equal(true);

    one(cardOf(search, 'a'), 'article button').focus();
    await search.clear('area');
    await settled(search);
    expect(focused().textContent).to.equal('Misses 0');
    await sendKeys({ press: 'Tab' });
    expect(focused() === value).to.equal(true);
  });
});

describe('a mistake in an own card', () => {
  const fail = () => {
    throw new Error('No such seller');
  };
  for (const [name, card, code, words] of [
    ['an unknown attribute', '<p data-value="prize"></p>', 'unknown-attribute', /"prize".*price, area/],
    ['an unknown attribute as text', ({ text }) => text('prize'), 'unknown-attribute', /"prize"/],
    ['an unknown piece', '<p data-show="titel"></p>', 'invalid-option', /"titel".*title/],
    ['text in a style', '<style data-field="name"></style>', 'invalid-option', /data-field on <style>/],
    [
      'text in a script',
      '<svg><script data-text="district"></script></svg>',
      'invalid-option',
      /data-text on <script>/,
    ],
    ['an address on a frame', '<iframe data-src="name"></iframe>', 'invalid-option', /data-src on <iframe>/],
    ['an empty template', ' ', 'invalid-option', /empty/],
    ['HTML as a string', () => '<b>Bold</b>', 'invalid-option', /DOM node/],
    ['a function that throws', fail, 'invalid-option', /No such seller/],
  ]) {
    it(`${name} is reported once, and the search goes on with built-in cards`, async () => {
      const search = await (typeof card === 'string' ? mount({}, inTemplate(card)) : mount({ card }));
      await critique(search, search.view.candidates[0].id, 'area', 'around');
      expect(search.view.preferences).to.have.length(1);
      expect(search.heard.error.map((error) => error.code)).to.eql([code]);
      expect(search.heard.error[0].message).to.match(words);
    });
  }
});

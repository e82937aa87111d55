import { expect, fixture, html } from '@open-wc/testing';
import { setViewport } from '@web/test-runner-commands';
import {
  all,
  click,
  enter,
  flats,
  focused,
  isOnScreen,
  mount,
  one,
  openMenu,
  overhear,
  part,
  press,
  said,
  settled,
  still,
  tap,
  textOf,
  valueOn,
} from './support.js';

const KEYS = ['keydown', 'keypress', 'keyup'];
const budget = { attribute: 'price', op: 'atMost', value: 700 };

describe('in a host’s form', () => {
  async function checkout(properties, children) {
    const form = await fixture(html`<form><input name="email" required value="x" /><button>Pay</button></form>`);
    form.addEventListener('submit', (event) => event.preventDefault());
    const heard = overhear(form, 'submit', 'reset', 'input', 'change');
    const search = await mount(
      { candidates: 2, suggestions: 1, preferences: [budget], ...properties },
      { parent: form, children },
    );
    const expectUntouched = () =>
      expect([heard, [...new FormData(form)], form.elements.length, form.checkValidity()]).to.eql([
        [],
        [['email', 'x']],
        2,
        true,
      ]);
    return { search, expectUntouched };
  }

  const ownCard = '<template slot="card"><button>Ask</button><input name="extra" required></template>';
  for (const [name, properties, children] of [
    ['the whole search', {}],
    ['a form of questions', { mode: 'form' }],
    ['a card of the host’s own', {}, ownCard],
  ]) {
    it(`no button of ${name} submits, adds data or changes the validity`, async () => {
      const { search, expectUntouched } = await checkout(properties, children);
      const tapped = new Set();
      const kindOf = (control) => [control.getRootNode().host.localName, control.part, control.className].join();
      // Those that take something away come last, so that the others get their turn.
      const next = () =>
        [':not([part~=remove], [part~=clear], [part~=undo])', '*']
          .flatMap((which) => all(openMenu(search) ?? search, `:is(button, summary):is(${which})`))
          .find((control) => !tapped.has(kindOf(control)));
      for (let control; (control = next() ?? (openMenu(search) && one(search, 'dialog header button')));) {
        tapped.add(kindOf(control));
        await tap(search, control);
      }
      expect(tapped.size).to.be.above(5);
      expectUntouched();
    });
  }

  it('Enter in a field of the host’s own card submits nothing', async () => {
    const { search, expectUntouched } = await checkout({}, ownCard);
    await tap(search, '[name=extra]');
    await press(search, 's', 'Enter');
    expect(focused().value).to.equal('s');
    expectUntouched();
  });

  it('Enter in each field stays in the search, and so does a field that is not valid', async () => {
    const { search, expectUntouched } = await checkout();
    await tap(search, part('input'));
    await press(search, ...'lift', 'Enter');
    await tap(search, valueOn('a', 'area'));
    await enter(search, '.entry', '');
    await press(search, 'Enter');
    expect(one(search, '.entry').validity.valid).to.be.false;
    expectUntouched();
    await press(search, ...'50', 'Enter');
    await search.clear('area');
    await tap(search, all(search, part('start')).at(-1));
    await press(search, ...'Barn', 'Enter');
    expect([said(search), search.view.like.id]).to.eql([['price atMost 700', 'extras has lift'], 'b']);
    expectUntouched();
  });
});

describe('in a host’s shadow root', () => {
  async function nested(properties) {
    const host = await fixture(html`<div></div>`);
    return [host, await mount({ candidates: 6, ...properties }, { parent: host.attachShadow({ mode: 'open' }) })];
  }

  it('applies a pick, and keeps what is typed from the host’s shortcuts', async () => {
    const [host, search] = await nested();
    const heard = overhear(host, ...KEYS);
    await click(search, valueOn('b', 'district'));
    await press(search, 's');
    await click(search, '[data-op=isNot]');
    expect(said(search)).to.eql(['district isNot South']);
    await click(search, part('input'));
    await press(search, 's', '/', 'x', 'Backspace', 'ArrowLeft', 'Home');
    expect([one(search, part('input')).value, heard]).to.eql(['s/', []]);
  });

  it('keeps the letters that pick from a list', async () => {
    const catalog = [...flats, ...flats.map((flat) => ({ ...flat, id: `${flat.id}2`, area: flat.area + 1 }))];
    const [host, search] = await nested({ catalog, preferences: [budget] });
    await tap(search, `${part('plot')} summary`);
    const heard = overhear(host, ...KEYS);
    one(search, 'select[data-axis]').focus();
    await press(search, 's');
    expect(heard).to.eql([]);
  });

  it('leaves the host Tab, Escape, and its shortcuts outside a field', async () => {
    const [host, search] = await nested();
    const heard = overhear(host, 'keydown');
    await click(search, part('input'));
    await press(search, 'Escape', 'Tab', 's');
    expect(heard).to.eql(['keydown Escape', 'keydown Tab', 'keydown s']);
  });

  it('has only open shadow roots', async () => {
    const [, search] = await nested();
    const elements = [search, ...all(search, '*').filter(({ localName }) => localName.includes('-'))];
    expect(elements.length).to.be.above(8);
    expect(new Set(elements.map(({ shadowRoot }) => shadowRoot?.mode))).to.eql(new Set(['open']));
  });
});

describe('in a host’s popup', () => {
  before(() => setViewport({ width: 900, height: 700 }));
  const small = 'width: 320px; height: 220px; overflow: hidden; transform: translateX(10px)';

  for (const [kind, markup, show, isOpen] of [
    ['modal dialog', `<dialog style="${small}"></dialog>`, 'showModal', ':modal'],
    ['popover', `<div popover style="${small}"></div>`, 'showPopover', ':popover-open'],
  ]) {
    async function withMenu() {
      const popup = await fixture(markup);
      popup[show]();
      const search = await mount({}, { parent: popup });
      const value = all(search, '[data-attribute=price]').at(-1);
      await tap(search, value);
      await still(openMenu(search));
      return { popup, search, value };
    }

    it(`the menu is whole above a small ${kind}, and Escape closes only the menu`, async () => {
      const { popup, search, value } = await withMenu();
      const menu = openMenu(search);
      const { left, top, right, bottom, height } = menu.getBoundingClientRect();
      const covers = (x, y) => menu.contains(menu.getRootNode().elementFromPoint(x, y)?.closest('.body'));
      expect([
        height > 220,
        isOnScreen(menu),
        covers(left + 20, top + 20),
        covers(right - 20, bottom - 20),
      ]).not.to.include(false);

      const heard = overhear(popup, ...KEYS, 'cancel', 'close');
      await press(search, 'Escape');
      expect([openMenu(search), popup.matches(isOpen), heard]).to.eql([undefined, true, []]);
      expect(focused() === value).to.be.true;
      await press(search, 'Escape');
      expect(popup.matches(isOpen)).to.be.false;
    });

    it(`a pick beyond the edge of a ${kind} is no click outside it`, async () => {
      const { popup, search } = await withMenu();
      const heard = overhear(popup, 'click');
      await click(search, '[data-op=any]');
      expect([said(search), popup.matches(isOpen), heard]).to.eql([['price any'], true, []]);
    });
  }
});

describe('when the focused control leaves', () => {
  it('the focus goes to a neighbour and the change is announced, whatever the names hold', async () => {
    const names = ['27" panel', "it's [wide]", 'back\\slash', 'plain'];
    const catalog = names.map((name, at) => ({ id: name, name, 'size "in"': 27 + at }));
    const search = await mount({
      catalog,
      candidates: 1,
      suggestions: 0,
      preferences: [{ attribute: 'size "in"', op: 'atMost', value: 27 }],
    });
    const announced = () => textOf(search.shadowRoot.querySelector('[role=status]'));
    const card = () => one(search, part('candidate'));
    expect(card().dataset.id).to.equal('27" panel');

    one(card(), part('value')).focus();
    await press(search, 'Enter');
    one(search, '[data-op=above]').focus();
    await press(search, 'Enter');
    expect(card().dataset.id).not.to.equal('27" panel');
    expect(focused() === one(card(), part('value'))).to.be.true;
    expect(announced()).to.include(card().dataset.id);

    one(search, part('remove')).focus();
    for (let left = search.view.preferences.length; left > 0; left--) await press(search, 'Enter');
    expect([said(search), focused().part.value, announced()]).to.eql([[], 'hint', '4 items.']);
  });
});

describe('while an answer is on its way', () => {
  it('the box keeps what the visitor types after Enter', async () => {
    const search = await mount();
    await enter(search, part('input'), 'lift');
    const field = one(search, part('input'));
    field.form.requestSubmit();
    field.value = 'lift gar';
    await settled(search);
    expect([said(search), field.value]).to.eql([['extras has lift'], 'lift gar']);
  });

  it('Enter picks the item that is named now, not a letter ago', async () => {
    const search = await mount();
    await tap(search, all(search, part('start')).at(-1));
    await enter(search, '.panel input', 'Attic');
    const field = Object.assign(one(search, '.panel input'), { value: 'Barn' });
    field.dispatchEvent(new Event('input'));
    field.form.requestSubmit();
    expect((await settled(search)).view.like.id).to.equal('b');
  });
});

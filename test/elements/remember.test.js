import { expect } from '@open-wc/testing';
import { all, button, enter, mount, part, said, settled, tap, texts } from './support.js';

const cheap = { attribute: 'price', op: 'atMost', value: 700 };
const stored = () => ({ ...localStorage });
const visitsIn = () => Object.values(stored()).map((text) => JSON.parse(text));
const open = (more) => mount({ remember: 'flats', candidates: 6, ...more });
const showProfile = (search) => tap(search, 'summary');

async function visit(id, rating) {
  const search = await open();
  await search.prefer(cheap);
  await search.choose(id);
  if (rating) await search.rate(rating);
  return search;
}

async function withBroken(owner, name, broken, run) {
  const working = Object.getOwnPropertyDescriptor(owner, name);
  Object.defineProperty(owner, name, { configurable: true, ...broken });
  await run().finally(() => Object.defineProperty(owner, name, working));
}
const refuse = () => {
  throw new DOMException('No', 'QuotaExceededError');
};

describe('remember', () => {
  afterEach(() => localStorage.clear());

  it('offers the profile on a later visit, and applies nothing until it is asked for', async () => {
    await visit('b');
    await visit('a', 1);
    const search = await open();
    expect([said(search), search.view.like]).to.eql([[], undefined]);
    await tap(search, button(search, 'Use my profile'));
    expect(texts(search, part('chip'))).to.eql(['Like Barn', 'Price at most 700']);
  });

  it('keeps a default, and lets it go', async () => {
    const first = await visit('b');
    await showProfile(first);
    await tap(first, '[data-control=default]');
    const search = await open();
    await search.recall();
    expect(said(search)).to.eql(['price atMost 700']);
    await tap(first, '[data-control=default]');
    expect(visitsIn().filter((record) => record.default)).to.be.empty;
  });

  it('saves a note and a rating, and keeps the note out of events', async () => {
    const search = await visit('b');
    await enter(search, part('note'), 'Ask for <b>Pia</b>');
    await tap(search, button(search, 'No idea'));
    expect(visitsIn().map(({ note, case: { rating } }) => [note, rating])).to.eql([['Ask for <b>Pia</b>', 'no idea']]);
    expect(JSON.stringify(search.heard)).not.to.contain('Pia');
  });

  it('erases all of its own, and nothing else', async () => {
    const others = { 'pref-search:flats2:x': '{}', cart: '1' };
    Object.assign(localStorage, others, { 'pref-search:flats:x': 'broken' });
    const search = await visit('b');
    await showProfile(search);
    await tap(search, button(search, 'Erase everything'));
    await tap(search, button(search, 'Tap again to erase'));
    expect(stored()).to.eql(others);
  });

  it('opens version 1 records whole, and leaves damaged and newer ones as they are', async () => {
    const before = {
      'pref-search:flats:a':
        '{"version":1,"at":1,"note":"Nice","case":{"version":1,"visit":"v","critiques":[],"preferences":[],"choice":{"id":"c"},"rating":5}}',
      'pref-search:flats:b': '{"version":1,"at":2,"default":{"attribute":"pets","op":"is","value":true}}',
      'pref-search:flats:cut': '{"version":1,"at"',
      'pref-search:flats:null': 'null',
      'pref-search:flats:newer': '{"version":2,"at":3,"case":{}}',
    };
    Object.assign(localStorage, before);
    const search = await open();
    await search.recall();
    await search.choose('b');
    await showProfile(search);
    expect([search.view.like.id, said(search), search.heard.error]).to.eql(['c', ['pets is true'], []]);
    expect(all(search, `${part('profile')} textarea`).map(({ value }) => value)).to.eql(['', 'Nice']);
    expect(stored()).to.include(before);
    expect(localStorage.length).to.equal(6);
  });

  it('loses nothing when two searches write at once', async () => {
    const [one, two] = [await open(), await open()];
    await Promise.all([one.choose('a'), two.choose('b')]);
    await showProfile(two);
    await enter(two, '.visit:last-child textarea', 'From the other tab');
    await one.rate(4);
    expect(
      visitsIn()
        .map(({ note, case: { choice, rating } }) => [choice.id, rating, note])
        .sort(),
    ).to.eql([
      ['a', 4, 'From the other tab'],
      ['b', undefined, undefined],
    ]);
  });

  for (const [fault, owner, name, broken] of [
    ['full', Storage.prototype, 'setItem', { value: refuse }],
    ['blocked', window, 'localStorage', { get: refuse }],
  ]) {
    it(`searches on when storage is ${fault}, says so, and keeps what was stored`, async () => {
      await visit('a');
      const before = stored();
      await withBroken(owner, name, broken, async () => {
        const search = await visit('b', 5);
        expect([search.view.chosen.id, search.heard.error]).to.eql(['b', []]);
        expect(texts(search, '[role=status]').join()).to.contain('could not be saved');
      });
      expect(stored()).to.eql(before);
    });
  }

  it('carries no choice over to another profile, or to another item', async () => {
    const search = await visit('b', 5);
    search.remember = 'other';
    await search.prefer({ attribute: 'pets', op: 'is', value: true });
    expect(
      Object.entries(stored())
        .filter(([, text]) => text.includes('Barn'))
        .map(([key]) => key.split(':')[1]),
    ).to.eql(['flats']);
    const unnamed = await mount({ catalog: [...'ABC'].map((name) => ({ name })) });
    await unnamed.choose('1');
    unnamed.catalog = unnamed.catalog.slice(1);
    expect((await settled(unnamed)).view.chosen).to.be.undefined;
  });

  it("uses the visitor's own profile when other visitors' cases are missing", async () => {
    await visit('b');
    const search = await open({ cases: '/no-such-file.json' });
    await search.recall();
    expect([search.view.like.id, search.heard.error.length]).to.eql(['b', 1]);
  });

  it('holds 50 visits at most, and drops none that has a note', async () => {
    const search = await visit('b');
    await enter(search, part('note'), 'Keep me');
    for (let turn = 0; turn < 52; turn++) await search.clear().then(() => search.choose('a'));
    expect([localStorage.length, visitsIn().filter(({ note }) => note).length]).to.eql([50, 1]);
  });
});

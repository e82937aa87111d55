import { expect } from '@open-wc/testing';
import { all, flats, mount, part, said, settled, tap, texts, urlOf } from './support.js';

const set = (name, value) => (search) => search.setAttribute(name, value);
const faults = {
  'a 404': [set('src', '/no-such-file.json'), 'load-failed', /no-such-file\.json.*404.*Check the address/],
  'a page of HTML': [
    set('src', urlOf('<!doctype html><p>Hello')),
    'invalid-json',
    /HTML, not JSON\. Check the address/,
  ],
  'a cut-off file': [set('src', urlOf(JSON.stringify(flats).slice(0, 150))), 'invalid-json', /cut off.*again in full/],
  'JSON that is no catalog': [set('src', urlOf('42')), 'invalid-catalog', /not a list of items/],
  'a misspelt schema key': [set('schema', '{"titel":"name"}'), 'invalid-schema', /"titel".*title/],
  'an unknown strategy': [set('strategy', 'magic'), 'unknown-strategy', /"magic".*coverage/],
  'a count that is no number': [set('candidates', 'many'), 'invalid-option', /"many".*whole number/],
  'a filter that is no JSON': [set('filter', 'price<5'), 'invalid-json', /The filter/],
  'an unknown attribute': [
    (search) => search.prefer({ attribute: 'cost', op: 'lowest' }),
    'unknown-attribute',
    /"cost".*price/,
  ],
  'a value of the wrong type': [
    (search) => search.prefer({ attribute: 'area', op: 'atLeast', value: 'big' }),
    'invalid-value',
    /"big".*Give a number/,
  ],
  'an unknown item': [(search) => search.choose('z'), 'unknown-item', /"z"/],
};

describe('bad input', () => {
  for (const [name, [cause, code, message]] of Object.entries(faults)) {
    it(`${name} gives pref-error, and leaves the search as it was`, async () => {
      const search = await mount({ src: urlOf(flats) });
      await search.prefer({ attribute: 'price', op: 'atMost', value: 700 });
      const [view, titles] = [structuredClone(search.view), texts(search, part('title'))];
      await cause(search);
      await settled(search);
      expect(search.heard.error.map((error) => error.code)).to.eql([code]);
      expect(search.heard.error[0].message).to.match(message);
      expect([search.view, texts(search, part('title'))]).to.eql([view, titles]);
      await search.prefer({ attribute: 'pets', op: 'is', value: true });
      expect(said(search)).to.have.length(2);
    });
  }

  it('shows a failed load in place, and tries again', async () => {
    const search = await mount({ src: '/no-such-file.json' });
    expect(texts(search, part('error'))[0]).to.contain('404');
    await tap(search, `${part('error')} button`);
    expect(search.heard.error).to.have.length(2);
    search.src = urlOf(flats);
    expect(all(await settled(search), part('error'))).to.be.empty;
  });

  it('shows no item while the filter cannot be applied', async () => {
    const search = await mount({ filter: [{ attribute: 'secret', op: 'is', value: false }] });
    expect([search.view, all(search, part('card')), search.heard.error[0].code]).to.eql([
      undefined,
      [],
      'unknown-attribute',
    ]);
  });
});

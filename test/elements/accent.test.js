import { expect, fixture, nextFrame, waitUntil } from '@open-wc/testing';
import { all, mount, one, part } from './support.js';

const canvas = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true });

/** The luminance of colours that are painted over each other, by the WCAG formula. */
function luminance(colours) {
  for (const colour of colours) {
    canvas.fillStyle = colour;
    canvas.fillRect(0, 0, 1, 1);
  }
  const linear = (byte) => (byte <= 10 ? byte / 255 / 12.92 : ((byte / 255 + 0.055) / 1.055) ** 2.4);
  const [red, green, blue] = [...canvas.getImageData(0, 0, 1, 1).data].map(linear);
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

function contrastOf(element) {
  const backgrounds = [];
  for (let at = element; at; at = at.parentElement ?? at.parentNode.host)
    backgrounds.unshift(getComputedStyle(at).backgroundColor);
  const [back, text] = [luminance(backgrounds), luminance([...backgrounds, getComputedStyle(element).color])];
  return (Math.max(back, text) + 0.05) / (Math.min(back, text) + 0.05);
}

const steps = [0, 51, 102, 153, 204, 255];
const accents = [
  ...steps.flatMap((red) => steps.flatMap((green) => steps.map((blue) => `rgb(${red} ${green} ${blue})`))),
  ...['pink', 'navy', '#747474', '#757575', '#767676', '#777', '#f006', 'light-dark(gold, indigo)'],
  ...['color(display-p3 0 1 0)', 'oklch(0.6 0.37 330)'],
];
const preferences = [
  { attribute: 'price', op: 'atMost', value: 600 },
  { attribute: 'area', op: 'atLeast', value: 20, strength: 'must' },
];

async function mountOn(style) {
  const parent = await fixture(`<div style="${style}"></div>`);
  const search = await mount({ preferences, candidates: 1 }, { parent });
  for (const button of all(search, 'button')) button.style.transition = 'none';
  return search;
}

describe('one accent colour', () => {
  for (const page of ['#fff; color: #000', '#f0eee9; color: #333', '#000; color: #fff', '#222; color: #ddd']) {
    it(`keeps text at 4.5 to 1 for ${accents.length} accents, on the background ${page}`, async () => {
      const search = await mountOn(`background: ${page}`);
      const samples = [
        `${part('chip')}:not(${part('must')})`,
        part('must'),
        part('reason'),
        part('price'),
        part('choose'),
        '[aria-label=Search]:is(button)',
      ];
      const elements = samples.map((selector) => one(search, selector));
      const faults = accents.flatMap((accent) => {
        search.style.setProperty('--pref-accent', accent);
        return elements
          .map(contrastOf)
          .flatMap((ratio, at) => (ratio >= 4.5 ? [] : `${accent} ${samples[at]} ${ratio}`));
      });
      expect(faults).to.eql([]);
    });
  }

  it('fills with the accent itself, and leaves a readable one as it is for text', async () => {
    const search = await mountOn('--pref-accent: #0a4fa0');
    const [must, choose] = ['must', 'choose'].map((name) => getComputedStyle(one(search, part(name))));
    for (const colour of [must.backgroundColor, choose.color])
      expect(luminance([colour])).to.be.closeTo(luminance(['#0a4fa0']), 0.002);
  });

  it('suits a page that turned dark while the widget was hidden', async () => {
    const search = await mountOn('--pref-accent: navy');
    search.hidden = true;
    await nextFrame();
    Object.assign(search.parentNode.style, { background: '#000', color: '#fff' });
    await nextFrame();
    await nextFrame();
    search.hidden = false;
    await waitUntil(() => one(search, '.dark'));
    expect(contrastOf(one(search, part('choose')))).to.be.above(4.5);
  });

  it("gives way to the host's own choice of text colours", async () => {
    const search = await mountOn(
      '--pref-accent: gold; --pref-on-accent: rgb(1, 2, 3); --pref-accent-text: rgb(4, 5, 6)',
    );
    expect(['must', 'choose'].map((name) => getComputedStyle(one(search, part(name))).color)).to.eql([
      'rgb(1, 2, 3)',
      'rgb(4, 5, 6)',
    ]);
  });
});

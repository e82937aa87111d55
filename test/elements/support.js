import '@pref-search/elements';
import { fixture, html, nextFrame, waitUntil } from '@open-wc/testing';
import { sendKeys, sendMouse } from '@web/test-runner-commands';

export const flats = [
  { id: 'a', name: 'Attic', price: 500, area: 30, district: 'North', pets: false, extras: ['lift'] },
  { id: 'b', name: 'Barn', price: 650, area: 80, district: 'South', pets: true, extras: ['garden', 'parking'] },
  { id: 'c', name: 'Cottage', price: 800, area: 60, district: 'North', pets: true, extras: [] },
  { id: 'd', name: 'Duplex', price: 950, area: 95, district: 'West', pets: false, extras: ['lift', 'parking'] },
  { id: 'e', name: 'Eyrie', price: 1200, area: 70, district: 'South', pets: null, extras: ['lift', 'balcony'] },
  { id: 'f', name: 'Folly', price: null, area: 45, district: 'East', pets: true, extras: ['garden'] },
];

/** Every match in the element and its shadow roots. */
export function all(root, selector) {
  const children = [...(root.shadowRoot?.children ?? []), ...root.children];
  return children.flatMap((child) => [...(child.matches(selector) ? [child] : []), ...all(child, selector)]);
}
export const one = (root, selector) => all(root, selector)[0];
export const part = (name) => `[part~="${name}"]`;
export const textOf = (element) => element.textContent.replace(/\s+/g, ' ').trim();
export const texts = (root, selector) => all(root, selector).map(textOf);
export const ids = (results) => results.map(({ id }) => id);
export const said = ({ view }) =>
  view.preferences.map(({ attribute, op, value }) => [attribute, op, value].join(' ').trim());
export const urlOf = (text) => URL.createObjectURL(new Blob([typeof text === 'string' ? text : JSON.stringify(text)]));

export function focused(root = document) {
  return (root.activeElement?.shadowRoot && focused(root.activeElement.shadowRoot)) || root.activeElement;
}

export async function settled(search) {
  await nextFrame();
  await waitUntil(() => one(search, '[aria-busy=false]'), 'The search is still loading', {
    timeout: 10_000,
    interval: 5,
  });
  await nextFrame();
  return search;
}

/** A loaded search, with the details of the events that it has fired under `heard`. */
export async function mount(properties = {}, { children = '', parent } = {}) {
  const search = document.createElement('pref-search');
  search.heard = { change: [], choose: [], error: [], case: [] };
  for (const [name, list] of Object.entries(search.heard)) {
    search.addEventListener(`pref-${name}`, ({ detail }) => list.push(detail));
  }
  search.innerHTML = children;
  Object.assign(search, 'src' in properties ? {} : { catalog: flats }, properties);
  (parent ?? (await fixture(html`<div></div>`))).append(search);
  return settled(search);
}

export async function tap(search, target) {
  const element = typeof target === 'string' ? one(search, target) : target;
  element.focus();
  element.click();
  await settled(search);
}

export async function enter(search, selector, value) {
  const field = one(search, selector);
  field.focus();
  field.value = value;
  for (const type of ['input', 'change']) field.dispatchEvent(new Event(type, { bubbles: true }));
  await settled(search);
}

export const valueOn = (id, attribute) => `[data-id="${id}"] [data-attribute="${attribute}"]`;

export async function critique(search, id, attribute, op) {
  await tap(search, valueOn(id, attribute));
  await tap(search, `[data-op="${op}"]`);
}

export const button = (root, text) => all(root, 'button, summary').find((one) => textOf(one) === text);

/** A real click, which a covered or clipped element does not get. */
export async function click(search, target) {
  const element = typeof target === 'string' ? one(search, target) : target;
  element.scrollIntoView({ block: 'nearest' });
  const { x, y, width, height } = element.getBoundingClientRect();
  await sendMouse({ type: 'click', position: [x + width / 2, y + height / 2].map(Math.round) });
  await settled(search);
}

/** Real key presses. */
export async function press(search, ...keys) {
  for (const key of keys) await sendKeys({ press: key });
  await settled(search);
}

/** The events of these types that reach a host's listener. */
export function overhear(target, ...types) {
  const heard = [];
  for (const type of types) target.addEventListener(type, ({ key }) => heard.push(key ? `${type} ${key}` : type));
  return heard;
}

export const openMenu = (search) => one(search, 'dialog[open]');

/** Resolves once nothing in the element is on its way in. */
export const still = (element) =>
  Promise.allSettled(
    [element, ...all(element, '*')].flatMap((one) => one.getAnimations()).map(({ finished }) => finished),
  );

export function isOnScreen(element) {
  const { left, top, right, bottom } = element.getBoundingClientRect();
  return left >= 0 && top >= 0 && right <= innerWidth + 1 && bottom <= innerHeight + 1;
}

import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { ref } from 'lit/directives/ref.js';
import { action } from 'storybook/actions';
import { waitFor } from 'storybook/test';
import { elementOf } from './arg-types.js';
import { catalogs } from './catalogs.js';

const { attributes, cssProperties, events } = elementOf('pref-search');
const loggers = events.map(({ name }) => [name, ({ detail }) => action(name)(detail)]);

/**
 * A search on the toolbar's catalog. Args are its attributes and CSS variables. Of the parameters, `said` names the
 * catalog's preferences to start with, `children` gives its children and `card` draws its cards.
 */
export function render(args, { globals, parameters: { said = 'wishes', children, card } }) {
  const catalog = catalogs[globals.catalog];
  const preset = args.src || args.endpoint ? {} : { ...catalog.attributes, preferences: JSON.stringify(catalog[said]) };
  const configure = (search) => {
    if (!search) return;
    for (const { name } of attributes) {
      const value = String(args[name] ?? '') || preset[name];
      if (!value) search.removeAttribute(name);
      else if (value !== search.getAttribute(name)) search.setAttribute(name, value);
    }
    for (const { name } of cssProperties) search.style.setProperty(name, args[name] ?? '');
    for (const [name, log] of loggers) search.addEventListener(name, log);
  };
  return keyed(catalog, html`<pref-search ${ref(configure)} .card=${card}>${children?.() ?? nothing}</pref-search>`);
}

function allIn(root, selector) {
  return [...(root.shadowRoot?.children ?? []), ...root.children].flatMap((child) => [
    ...(child.matches(selector) ? [child] : []),
    ...allIn(child, selector),
  ]);
}

/** Waits for a match in a story or its shadow roots. */
export function find(canvas, selector) {
  const first = () => allIn(canvas, selector)[0] ?? Promise.reject(new Error(`Nothing matches ${selector}`));
  return waitFor(first, { timeout: 15_000 });
}

/** A play function that taps each in turn. */
export function tapping(...selectors) {
  return async ({ canvasElement }) => {
    for (const selector of selectors) (await find(canvasElement, selector)).click();
  };
}

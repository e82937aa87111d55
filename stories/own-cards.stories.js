import { html } from 'lit';
import { render } from './support/search.js';

export default { title: 'Own cards', tags: ['!autodocs'], render, globals: { catalog: 'lamps' } };

const template = () => html`
  <template slot="card">
    <style>
      article { display: grid; grid-template-rows: auto auto 1fr auto; gap: 0.6em; height: 100% }
      header, footer { display: flex; align-items: center; justify-content: space-between; gap: 1em }
      [data-show='title'] { font-size: 1.2em }
      [data-value] { flex: none; min-width: 6em }
    </style>
    <article>
      <div data-show="picture"></div>
      <header>
        <div>
          <div data-show="title"></div>
          <small><span data-text="height"></span> tall</small>
        </div>
        <div data-value="price"></div>
      </header>
      <div data-show="values"></div>
      <footer><span data-show="match"></span><span data-show="choose"></span></footer>
    </article>
  </template>
`;

const card = ({ title, image, unmet, text }) => html`
  <div style="display: grid; gap: 0.6em; justify-items: center; text-align: center">
    <img src=${image} alt="" style="width: 9em; aspect-ratio: 1; border-radius: 50%; object-fit: cover" />
    <h3>${title}</h3>
    <p>${unmet.length === 0 ? 'Just what you asked for' : `${text('material')}, ${text('brightness')}`}</p>
    <div style="display: flex; gap: 0.4em"><span data-value="price"></span><span data-value="colour"></span><span data-value="height"></span></div>
    <span data-show="choose"></span>
  </div>
`;

export const FromATemplate = { parameters: { children: template } };
export const FromAFunction = { parameters: { card } };
export const OnAPhone = { ...FromATemplate, globals: { viewport: { value: 'phone' } } };

/** The built-in card stands in, and the Actions panel shows the error. */
export const WithAMistake = {
  parameters: { children: () => html`<template slot="card"><p data-value="prize"></p></template>` },
};

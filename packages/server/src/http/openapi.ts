import { strategyNames } from '@pref-search/engine';
import type { Question } from '@pref-search/engine/port';
import { ARGUMENTS, LIMITS } from '../requests.js';

const ref = (name: string) => ({ $ref: `#/components/schemas/${name}` });
const listOf = (items: object, maxItems?: number) => ({ type: 'array', items, maxItems });
const object = (description: string, required: object = {}, optional: object = {}) => ({
  type: 'object',
  description,
  required: Object.keys(required),
  properties: { ...required, ...optional },
});
const json = (schema: object) => ({ content: { 'application/json': { schema } } });
const [text, whole, number] = [{ type: 'string' }, { type: 'integer' }, { type: 'number' }];
const pageSize = { ...whole, maximum: LIMITS.pageSize };
const preferences = listOf(ref('Preference'));
const choice = object('A way to react, and the full matches that it would leave.', {
  preference: ref('Preference'),
  count: whole,
});

const schemas = {
  Text: { ...text, maxLength: LIMITS.characters },
  ItemRef: object('An item, and which of its variants.', { id: text }, { variantIndex: whole }),
  Preference: object(
    'A wish or a must.',
    { attribute: text, op: text },
    {
      value: {},
      strength: { enum: ['wish', 'must'] },
      importance: { ...whole, minimum: 1, maximum: 5 },
      from: text,
      fromVariant: whole,
    },
  ),
  Preferences: listOf(ref('Preference'), LIMITS.preferences),
  State: object('All that is known of a visitor. Start with no preferences, and send back what a step returns.', {
    version: { const: 1 },
    preferences: ref('Preferences'),
  }),
  Actions: listOf(
    object(
      'What the visitor did, as the engine’s `update` takes it.',
      { type: text },
      { preference: ref('Preference'), preferences: ref('Preferences') },
    ),
  ),
  Options: object(
    'How the search is run.',
    {},
    {
      strategy: { enum: strategyNames },
      ranking: { enum: ['cost', 'similarity'] },
      mode: { enum: ['critique', 'navigate', 'form'] },
      candidates: pageSize,
      suggestions: pageSize,
      filter: ref('Preferences'),
      prior: object('Ignored where the server has its own.'),
      context: object('The visitor’s position and time. Neither is kept or logged.', {}, { position: {}, time: {} }),
    },
  ),
  HostTurn: object(
    'For a strategy that runs in the page. With no picks, the step returns an `offer` to pick from.',
    {},
    { name: text, picks: listOf(ref('ItemRef')) },
  ),
  Memory: object('The visitor’s defaults and history, and other visitors’ cases.'),
  Wording: object('The visitor’s locale, keywords and translations.', {}, { locale: text }),
  PlotRequest: object('Two scales.', { x: text, y: text }, { marked: listOf(ref('ItemRef')) }),
  CritiqueRequest: object(
    'The value that is reacted to.',
    { attribute: text },
    { item: ref('ItemRef'), strength: text, query: text, editing: ref('Preference') },
  ),
  Item: object(
    'Its `item` and `variant` hold only the fields that the schema names.',
    { id: text, item: { type: 'object' }, values: { type: 'object' }, available: { type: 'boolean' } },
    { title: text, image: text, link: text },
  ),
  Result: { allOf: [ref('Item'), object('How it meets the preferences.', { match: number, unmet: preferences })] },
  View: object('All that one cycle shows.', {
    total: whole,
    fullMatches: whole,
    preferences,
    relaxed: preferences,
    candidates: listOf(ref('Result')),
    suggestions: listOf(ref('Result')),
  }),
  Refusal: object('Branch on the code. The message names the cause and the fix.', {
    error: object('The error.', { code: text, message: text }),
  }),
};

const ANSWERS: Record<Question, [summary: string, answer: object]> = {
  facts: [
    'The size and the schema of the catalog',
    object('The catalog.', { size: whole, schema: { type: 'object' } }),
  ],
  check: ['Refuses options that do not fit', {}],
  fit: ['Splits preferences into those that fit and those that do not', listOf(preferences, 2)],
  present: ['The same, where a label that no item has does not fit', listOf(preferences, 2)],
  step: [
    'Carries out actions, and returns the view',
    object('The outcome.', {
      state: ref('State'),
      view: ref('View'),
      case: { type: 'object' },
      changed: { type: 'boolean' },
    }),
  ],
  recall: [
    'What a memory adds to a search',
    object('Wishes, weights and a pattern.', { defaults: preferences, weights: { type: 'object' } }),
  ],
  find: ['Items by name', listOf(ref('Item'))],
  understand: [
    'Reads typed text',
    object('What was read.', { preferences, ignored: listOf(text), completions: listOf(text) }),
  ],
  details: ['One item, and why it ranks where it does', ref('Result')],
  tradeOffs: [
    'Ways to gain on two scales by giving way on a third',
    listOf(object('One way.', { gains: preferences, loss: ref('Preference'), count: whole })),
  ],
  plot: [
    'The items on two scales',
    object('The points.', {
      cloud: listOf(ref('ItemRef')),
      front: listOf(ref('ItemRef')),
      marked: listOf(ref('ItemRef')),
    }),
  ],
  beliefs: [
    'What the visitor may want and has not said',
    listOf(object('One belief.', { preference: ref('Preference'), chance: number })),
  ],
  critiques: [
    'The menu of a value, with counts',
    object('The menu.', { choices: listOf(choice), others: listOf(choice), indifferent: choice }),
  ],
};

export function describeApi(): object {
  const refusal = { description: 'A refusal: 400, 403, 404, 409, 413, 429, 500 or 503.', ...json(ref('Refusal')) };
  const edition = { ...text, description: 'Names the schema. A request for another edition gets `catalog-changed`.' };
  const questions = Object.entries(ANSWERS).map(([name, [summary, value]]) => {
    const prefixItems = Object.keys(ARGUMENTS[name as Question]).map(ref);
    const args = { type: 'array', ...(prefixItems.length > 0 && { prefixItems }) };
    const answer = object('The answer.', { edition }, { value });
    const requestBody = { required: true, ...json(object('The arguments, in order.', {}, { args, edition })) };
    return [
      `/v1/${name}`,
      {
        post: {
          operationId: name,
          summary,
          requestBody,
          responses: { 200: { description: summary, ...json(answer) }, default: refusal },
        },
      },
    ];
  });
  const healthy = {
    description: 'It can answer.',
    ...json(object('The server.', { status: { const: 'ok' }, items: whole })),
  };
  return {
    openapi: '3.1.0',
    info: {
      title: 'pref-search',
      version: '1',
      description: 'The server keeps nothing about a visitor: each request carries the whole state.',
    },
    servers: [{ url: '.' }],
    paths: {
      '/health': { get: { operationId: 'health', responses: { 200: healthy, default: refusal } } },
      ...Object.fromEntries(questions),
    },
    components: { schemas },
  };
}

// What every home of the engine must do. Seeded visits are made with the engine itself, and replayed through the element.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  createCatalog,
  emptyState,
  hasScale,
  search,
  update,
  critiques,
  details,
  tradeOffs,
  plot,
  findItems,
  understand,
} from 'pref-search/engine';
import { seeded } from '../../scripts/random.js';
import { CATALOGS } from './contract-catalogs.js';

const NOW = Date.UTC(2027, 2, 5, 18);
const STRATEGIES = ['coverage', 'adaptive', 'coverage', 'lookahead', 'diversity', 'extremes'];
const VISITS = [
  ...STRATEGIES.map((strategy) => ({ strategy })),
  { ranking: 'similarity' },
  { mode: 'navigate' },
  { filtered: true, candidates: 5 },
];
// A server trims the records, and two versions of V8 differ in the last bit of a power.
const comparable = (key, part) =>
  key === 'item' || key === 'variant' ? undefined : key === 'score' ? part.toFixed(10) : part;
const plain = (value) => JSON.parse(JSON.stringify(value, comparable));

/** Steps of an action and the questions that follow it, each with the engine's own answer. */
function record(catalog, { typed, position, clashing }, { filtered, ...settings }, seed) {
  const random = seeded(seed);
  const pick = (list) => list[Math.floor(random() * list.length)];
  const names = Object.keys(catalog.schema.attributes);
  const scales = names.filter((name) => hasScale(catalog.schema.attributes[name]));
  const context = { time: NOW, position: seed % 3 ? position : undefined };
  const ceiling = critiques(catalog, emptyState(), { attribute: scales[0] }).typed.preference;
  const options = { ...settings, context, ...(filtered && { filter: [ceiling] }) };
  let state = emptyState();
  let view = search(catalog, state, options);
  const steps = [{ view, questions: [] }];
  for (let turn = 0; turn < 9 && view.candidates.length > 0; turn++) {
    const { id, variantIndex, title } = pick([...view.candidates, ...view.suggestions]);
    const item = { id, variantIndex };
    const request = { attribute: pick(names), item, strength: random() < 0.6 ? 'must' : 'wish' };
    const menu = critiques(catalog, state, request, options);
    const [text, axes] = [typed[seed % typed.length], { x: scales[0], y: scales[1], marked: [item] }];
    const understood = understand(catalog, text);
    steps.at(-1).questions = [
      ['critiques', request, menu],
      ['details', item, details(catalog, state, item, options)],
      ['tradeOffs', undefined, tradeOffs(catalog, state, options)],
      ['find', (title ?? id).slice(1, 6), findItems(catalog, (title ?? id).slice(1, 6), options)],
      ['understand', text, understood],
      ['plot', axes, plot(catalog, state, axes, options)],
    ].filter((_, at) => at === 0 || at % 3 === turn % 3);
    const other = view.relaxations[1]?.preferences.map(({ attribute }) => attribute);
    const action = (turn === 0 &&
      seed === 1 && {
        type: 'preferAll',
        preferences: clashing.map(([attribute, op, value]) => ({ attribute, op, value, strength: 'must' })),
      }) ||
      (other && random() < 0.6 && { type: 'relax', attributes: other }) ||
      [
        { type: 'pass' },
        { type: 'like', id },
        { type: 'keep', ...item, kept: true },
        { type: 'page', page: state.page ? undefined : 2 },
        understood.preferences.length > 0 && { type: 'preferAll', preferences: understood.preferences },
      ][Math.floor(random() * 14)] || {
        type: 'prefer',
        preference: pick([...menu.choices, ...menu.others.slice(-2), menu.typed].filter(Boolean)).preference,
      };
    const next = update(catalog, state, { ...action, shown: view, mode: options.mode });
    if (next === state) continue;
    state = next;
    view = search(catalog, state, options);
    steps.push({ action, view, questions: [] });
  }
  return { properties: { ...settings, filter: options.filter, position: context.position }, steps };
}

/** Runs in the page. It asks as the element's parts do, through the context protocol. */
async function replay({ properties, steps }) {
  const element = Object.assign(document.createElement('pref-search'), properties);
  const part = element.appendChild(document.createElement('span'));
  const next = () =>
    new Promise((resolve, reject) => {
      element.addEventListener('pref-change', ({ detail }) => resolve(detail.view), { once: true });
      element.addEventListener('pref-error', ({ detail }) => reject(new Error(detail.message)));
    });
  const send = (type, fields) =>
    part.dispatchEvent(Object.assign(new Event(type, { bubbles: true, composed: true }), fields));
  const results = [];
  for (const { action, questions } of steps) {
    const viewing = next();
    if (action) send('pref-intent', { intent: action });
    else document.body.replaceChildren(element);
    const [view, answers] = [await viewing, []];
    let ask;
    send('context-request', {
      context: 'pref-search',
      contextTarget: part,
      callback: (snapshot) => ({ ask } = snapshot),
    });
    for (const [name, given] of questions) {
      const args = (state, options) =>
        ({ find: [given, options], understand: [given], tradeOffs: [state, options] })[name] ?? [state, given, options];
      answers.push(await Promise.race([next(), ask((port, state, options) => port[name](...args(state, options)))]));
    }
    results.push({ view, answers });
  }
  return results;
}

/**
 * `open(name, catalog)` gives a `page` with the script, the `properties` that name the source, and may give a check to
 * run `afterwards`. A home that works on a short list need not make the same suggestions, or the same cloud of points.
 */
export function contract(home, open, { isOnAShortList = false } = {}) {
  for (const [name, source] of Object.entries(CATALOGS)) {
    test(`${home} gives the engine's own views and answers on ${name}`, async () => {
      const catalog = createCatalog(source.items, source.schema);
      const { page, properties, afterwards } = await open(name, source);
      await page.clock.setFixedTime(NOW);
      const seen = { relaxed: 0, suggestions: 0 };
      for (const [seed, settings] of VISITS.entries()) {
        const visit = record(catalog, source, settings, seed);
        const steps = visit.steps.map(({ action, questions }) => ({
          action,
          questions: questions.map((one) => one.slice(0, 2)),
        }));
        const results = await page.evaluate(replay, { properties: { ...properties, ...visit.properties }, steps });
        visit.steps.forEach(({ view, questions }, at) => {
          const where = `visit ${seed}, step ${at}`;
          const own = results[at].view;
          seen.relaxed += own.relaxed.length;
          seen.suggestions += own.suggestions.length;
          const loose = isOnAShortList ? { suggestions: [], passed: 0 } : {};
          assert.deepEqual(plain({ where, ...own, ...loose }), plain({ where, ...view, ...loose }));
          for (const { unmet, available } of own.suggestions)
            assert.ok(
              available &&
                unmet.every((one) => one.strength !== 'must' || JSON.stringify(own.relaxed).includes(one.attribute)),
              where,
            );
          questions.forEach(([question, , expected], place) => {
            const compared = (answer) =>
              plain({
                where,
                question,
                answer: isOnAShortList && question === 'plot' ? [answer.marked, answer.cloud.length] : answer,
              });
            assert.deepEqual(compared(results[at].answers[place]), compared(expected));
          });
        });
      }
      assert.ok(
        seen.relaxed > 0 && seen.suggestions > 40,
        `The visits must clash and suggest: ${JSON.stringify(seen)}`,
      );
      assert.deepEqual(page.faults, []);
      await afterwards?.();
      await page.close();
    });
  }
}

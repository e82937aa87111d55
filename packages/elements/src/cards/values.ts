import { fold, type Result, type Value } from '@pref-search/engine';
import { html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import type { Snapshot } from '../shared/context.js';
import { icons } from '../shared/icons.js';
import type { Intent } from '../shared/intent.js';
import { capitalize } from '../words/formats.js';

const MOST_LABELS = 8;

export interface CardContext {
  search: Snapshot;
  result: Result;
  expanded: boolean;
  send(intent: Intent): void;
}

type Verdict = 'met' | 'unmet' | undefined;

/** A card's values. Each is a button that opens the critique menu. */
export function valuesOf(card: CardContext, names: string[]): TemplateResult {
  const sets = names.filter((name) => isSet(card, name));
  const singles = names.filter((name) => !isSet(card, name));
  return html`
    <div part="values" class="values">${repeat(singles, String, (name) => single(card, name))}</div>
    ${repeat(sets, String, (name) => labels(card, name))}
  `;
}

export function valueOf(card: CardContext, name: string): TemplateResult {
  return (isSet(card, name) ? labels : single)(card, name);
}

function isSet({ search }: CardContext, name: string): boolean {
  return search.words.attribute(name).type === 'set';
}

function single(card: CardContext, name: string): TemplateResult {
  const { search, result } = card;
  const { words, view } = search;
  const value = result.values[name] ?? null;
  const missed = result.unmet.findIndex(({ attribute }) => attribute === name);
  const hasPassMark = view.preferences.some(
    ({ attribute, op, value }) => attribute === name && (value !== undefined || op === 'openAt'),
  );
  const verdict = missed >= 0 ? 'unmet' : hasPassMark ? 'met' : undefined;
  const by = result.misses[missed]?.by;
  const miss = by === undefined ? undefined : words.miss(name, by);
  const opening = result.openings?.[name];
  const text = opening ? words.opening(opening) : words.value(name, value);
  const content = html`
    <span part="label" class="label">${sign(verdict)}<span class="name">${words.attribute(name).label}</span></span>
    <span part="text" class="text ${value === null ? 'unknown' : ''}">
      <bdi>${typeof value === 'boolean' ? capitalize(text) : text}</bdi>
    </span>
    ${miss ? html`<span class="miss" part="miss">${miss}</span>` : nothing}
  `;
  return valueButton(card, { name, verdict, look: 'tile', content });
}

function labels(card: CardContext, name: string): TemplateResult {
  const { search, result, expanded } = card;
  const { label } = search.words.attribute(name);
  const value = result.values[name] as Value[] | null;
  const named = (op: string) =>
    search.view.preferences.filter((one) => one.attribute === name && one.op === op).flatMap(({ value }) => value!);
  const [wanted, unwanted] = [named('has'), named('lacks')];
  const among = (list: Value[], one: Value) => list.some((other) => fold(other) === fold(one));
  const pill = (text: string, verdict: Verdict, one?: Value) =>
    valueButton(card, { name, label: one, verdict, look: 'pill', content: html`${sign(verdict)}<bdi>${text}</bdi>` });

  const held = value ?? [];
  const missing = value === null ? [] : wanted.filter((one) => !among(held, one));
  const judged = held.filter((one) => among([...wanted, ...unwanted], one));
  const others = held.filter((one) => !judged.includes(one));
  const listed = expanded ? others : others.slice(0, MOST_LABELS);
  const isUnmet = result.unmet.some(({ attribute }) => attribute === name);
  return html`
    <div part="tags" class="labels" role="group" aria-label=${label}>
      ${search.words.isMainSet(name) || held.length + missing.length === 0 ? nothing : html`<span part="label" class="label">${label}</span>`}
      ${missing.map((one) => pill(search.words.say.without(search.words.value(name, one)), 'unmet', one))}
      ${judged.map((one) => pill(search.words.value(name, one), among(wanted, one) ? 'met' : 'unmet', one))}
      ${listed.map((one) => pill(search.words.value(name, one), undefined, one))}
      ${
        held.length + missing.length === 0
          ? pill(`${label}: ${search.words.value(name, value)}`, isUnmet ? 'unmet' : undefined)
          : nothing
      }
    </div>
  `;
}

function sign(verdict: Verdict): unknown {
  return verdict ? (verdict === 'met' ? icons.check : icons.cross) : nothing;
}

interface ValueButton {
  name: string;
  label?: Value;
  verdict: Verdict;
  look: 'tile' | 'pill';
  content: TemplateResult;
}

function valueButton({ result, search, send }: CardContext, { name, label, verdict, look, content }: ValueButton) {
  const spoken = html`${content}${verdict ? html`<span class="unseen">, ${search.words.say[verdict]}</span>` : nothing}`;
  const shape = look === 'pill' ? 'tag' : 'tile';
  if (search.mode === 'form')
    return html`<span part="value ${shape} ${verdict ?? ''}" class="value ${look} ${verdict ?? ''}">${spoken}</span>`;
  const item = { id: result.id, variantIndex: result.variantIndex };
  const open = search.critique?.request;
  const isOpen = open?.item?.id === result.id && open.attribute === name && open.label === label;
  const critique = ({ currentTarget }: Event) =>
    send({
      type: 'critique',
      critique: { request: { attribute: name, item, label }, anchor: currentTarget as HTMLElement },
    });
  return html`
    <button
      type="button"
      part="value ${shape} ${verdict ?? ''}"
      class="value ${look} ${verdict ?? ''}"
      data-control="value ${name}"
      data-attribute=${name}
      aria-haspopup="dialog"
      aria-expanded=${isOpen}
      @click=${critique}
    >
      ${spoken}
    </button>
  `;
}

import type { Choice, Histogram, Preference, Value } from '@pref-search/engine';
import { html, nothing, svg, type TemplateResult } from 'lit';
import { unlessTyping } from '../shared/unless-typing.js';
import { capitalize } from '../words/formats.js';
import type { BoundOp } from '../words/words.js';
import type { MenuContext } from './choices.js';

const OPS: BoundOp[] = ['atMost', 'around', 'atLeast'];
const NEXT_DAY = '+1';

/** A bound as the visitor has entered it. `value` is missing while the field holds nothing that can be read. */
export type Draft = Pick<Preference, 'op' | 'value'>;

interface BoundForm extends MenuContext {
  /** The engine's answer for the last complete draft. */
  typed: Choice;
  histogram: Histogram;
  draft: Draft;
  change(draft: Draft): void;
}

/** A value of the visitor's own, typed or slid along the histogram. */
export function boundForm(form: BoundForm): TemplateResult {
  const { words, typed, draft, change } = form;
  const { attribute } = typed.preference;
  const option = (op: BoundOp) =>
    html`<option value=${op} .selected=${op === draft.op}>${capitalize(words.bound(attribute, op))}</option>`;
  return html`
    <form @submit=${submitting(form)}>
      <p class="caption">${words.say.orSet}</p>
      ${form.histogram.length > 1 ? histogram(form) : nothing}
      <div class="fields">
        <select aria-label=${words.say.comparison} @change=${(event: Event) => change({ ...draft, op: entered(event) as BoundOp })}>
          ${[...new Set([...OPS, draft.op as BoundOp])].map(option)}
        </select>
        ${field(form)}
        ${applyButton(form)}
      </div>
    </form>
  `;
}

type Submittable = Omit<BoundForm, 'histogram'>;

export function submitting({ typed, draft, take }: Submittable): (event: Event) => void {
  return (event) => {
    event.preventDefault();
    take({ ...typed.preference, ...draft });
  };
}

export function applyButton({ words, typed, draft }: Submittable): TemplateResult {
  const count =
    draft.value === undefined ? nothing : html`<span part="count">· ${words.format.number(typed.count)}</span>`;
  return html`<button part="apply" class="button filled">${words.say.apply} ${count}</button>`;
}

export const entered = ({ target }: Event): string => (target as HTMLInputElement).value;

function field({ words, typed, histogram, draft, change }: BoundForm): TemplateResult {
  const { label, values, type: given } = words.attribute(typed.preference.attribute);
  const type = given === 'location' ? 'number' : given;
  const set = (value: Value | undefined) => change({ ...draft, value });
  if (values) {
    return html`
      <select class="entry" aria-label=${label} @change=${(event: Event) => set(values[Number(entered(event))])}>
        ${histogram.map(({ value, marked }, at) => html`<option value=${at} .selected=${marked}>${value}</option>`)}
      </select>
    `;
  }
  const text = String(draft.value ?? '');
  const day = type === 'time' && text.endsWith(NEXT_DAY) ? NEXT_DAY : '';
  const shown = text.slice(0, text.length - day.length);
  const input = (event: Event) => {
    const field = event.target as HTMLInputElement;
    set(!field.validity.valid ? undefined : type === 'number' ? field.valueAsNumber : field.value + day);
  };
  const setDay = ({ target }: Event) => shown && set(shown + ((target as HTMLInputElement).checked ? NEXT_DAY : ''));
  const reachesNextDay = type === 'time' && (day !== '' || String(histogram.at(-1)?.value).endsWith(NEXT_DAY));
  return html`
    <input
      class="entry"
      type=${type}
      step=${type === 'number' ? 'any' : nothing}
      max=${type === 'date' ? '9999-12-31' : nothing}
      required
      aria-label=${label}
      .value=${unlessTyping(shown)}
      @input=${input}
    />
    ${
      reachesNextDay
        ? html`<label class="next-day"><input type="checkbox" .checked=${day !== ''} @change=${setDay} />${words.say.nextDay}</label>`
        : nothing
    }
  `;
}

function histogram({ words, typed, histogram: bars, draft, change }: BoundForm): TemplateResult {
  const { attribute } = typed.preference;
  const tallest = (key: 'all' | 'matching') => Math.max(1, ...bars.map((bar) => bar[key]));
  // The matches have a scale of their own, or a few of them would vanish beside the whole catalog.
  const key = bars.some(({ matching }) => matching > 0) ? 'matching' : 'all';
  const rect = (count: number, at: number, look: string) => {
    const height = count === 0 ? 0 : Math.max(4, (100 * count) / tallest(key));
    return svg`<rect class=${look} x=${at + 0.08} y=${100 - height} width="0.84" height=${height} />`;
  };
  const marked = bars.findIndex((bar) => bar.marked);
  return html`
    <div part="histogram" class="histogram">
      <svg viewBox="0 0 ${bars.length} 100" preserveAspectRatio="none" aria-hidden="true">
        ${bars.map((bar, at) => rect(bar[key], at, bar.met ? 'met' : ''))}
      </svg>
      <input
        type="range"
        max=${bars.length - 1}
        aria-label=${words.attribute(attribute).label}
        aria-valuetext=${words.value(attribute, typed.preference.value!)}
        .style=${`--_bars: ${bars.length}`}
        .value=${unlessTyping(String(marked))}
        @input=${(event: Event) => change({ ...draft, value: bars[Number(entered(event))]!.value })}
      />
      <p class="ends muted" aria-hidden="true">
        <bdi>${words.value(attribute, bars[0]!.value)}</bdi><bdi>${words.value(attribute, bars.at(-1)!.value)}</bdi>
      </p>
    </div>
  `;
}

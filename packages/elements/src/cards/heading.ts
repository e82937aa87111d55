import type { Result } from '@pref-search/engine';
import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Snapshot } from '../shared/context.js';
import { icons } from '../shared/icons.js';
import type { Layout } from './layout.js';

/** The values that tell an item from others on show with the same title. */
export function distinction({ view, words }: Snapshot, result: Result, { telling }: Layout): string {
  let twins = [...view.candidates, ...view.suggestions].filter(
    ({ id, title }) => id !== result.id && title === result.title,
  );
  const facts: string[] = [];
  for (const name of result.title === undefined ? [] : telling) {
    const left = twins.filter(({ values }) => values[name] === result.values[name]);
    if (left.length < twins.length) facts.push(words.fact(name, result.values[name]!));
    twins = left;
  }
  return facts.join(' · ');
}

export function picture(address: string | undefined): TemplateResult {
  const hide = ({ target }: Event) => ((target as HTMLElement).hidden = true);
  return html`
    <div class="picture" part="picture">
      ${address ? keyed(address, html`<img src=${address} alt="" loading="lazy" @error=${hide} />`) : nothing}
    </div>
  `;
}

export function match({ words }: Snapshot, { match, unmet }: Result): TemplateResult {
  // An item that misses something never rounds up to 100%.
  const share = Math.min(match, unmet.length > 0 ? 0.99 : 1);
  if (unmet.length === 0) return html`<p part="match" class="match full">${icons.check}${words.say.fullMatch}</p>`;
  return html`
    <p part="match" class="match">
      <svg class="ring" viewBox="0 0 16 16" aria-hidden="true">
        <circle cx="8" cy="8" r="6" />
        <circle cx="8" cy="8" r="6" pathLength="1" stroke-dasharray="${share} 1" />
      </svg>
      ${words.say.match(words.format.number(share, { style: 'percent' }))}
    </p>
  `;
}

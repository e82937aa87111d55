import type { Rating, Result } from '@pref-search/engine';
import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { repeat } from 'lit/directives/repeat.js';
import { directions, review } from '../profile/aftermath.js';
import { safeAddress } from '../shared/address.js';
import type { Snapshot } from '../shared/context.js';
import { icons } from '../shared/icons.js';
import { Part } from '../shared/part.js';
import { messages } from '../words/messages.js';
import { type Layout, layoutOf } from './layout.js';
import { hasMoreLabels, valuesOf } from './values.js';

export const CARD_PARTS =
  'heading, card, picture, title, match, value, met, unmet, miss, more, like, choose, chosen, directions, rating, note';

/** A part that shows results as cards that line up. */
export abstract class CardList extends Part {
  readonly #expanded = new Set<string>();

  protected cards<Shown extends Result>(
    search: Snapshot,
    results: Shown[],
    kind: 'candidate' | 'suggestion',
    lead?: (result: Shown) => TemplateResult,
  ): TemplateResult {
    const layout = layoutOf(search);
    const card = (result: Shown) => {
      const chosen = search.view.chosen?.id === result.id ? 'chosen' : '';
      return html`
        <li part="card ${kind} ${chosen}" class="card ${kind} ${chosen}" data-place data-id=${result.id}>
          ${lead?.(result)} ${this.#body(search, result, layout, chosen !== '')} ${chosen ? this.#aftermath(search, result) : nothing}
        </li>
      `;
    };
    return html`<ul class="cards ${layout.pictured ? 'pictured' : 'plain'}">${repeat(results, ({ id }) => id, card)}</ul>`;
  }

  #aftermath({ profile, visit, view }: Snapshot, { point }: Result): unknown {
    if (!point && !profile) return nothing;
    const reviewing = profile && {
      rating: view.rating,
      note: profile.read().visits.find((record) => record.case.visit === visit)?.note,
      rate: (rating: Rating) => this.send({ type: 'rate', rating }),
      write: (note: string) => profile.annotate(visit, { note }),
    };
    return html`<div class="aftermath">${point ? directions(point) : nothing} ${reviewing ? review(reviewing) : nothing}</div>`;
  }

  #body(search: Snapshot, result: Result, layout: Layout, isChosen: boolean): TemplateResult {
    const expanded = this.#expanded.has(result.id);
    const names = expanded ? [...layout.upFront, ...layout.rest] : layout.upFront;
    const title = search.words.title(result, layout.upFront);
    const detail = distinction(search, result, layout);
    const link = safeAddress(result.link, search.info.base, 'link');
    const named = (action: string) => [`${action}: ${title}`, detail].filter(Boolean).join(', ');
    const choose = () => this.send({ type: 'choose', id: result.id });
    const chooseByLink = (event: MouseEvent) => {
      if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return; // Opens a tab, and chooses nothing.
      event.preventDefault();
      choose();
    };
    const toggle = () => {
      if (!this.#expanded.delete(result.id)) this.#expanded.add(result.id);
      this.requestUpdate();
    };
    const [moreLabel, chooseLabel] = [
      expanded ? messages.less : messages.more,
      isChosen ? messages.chosen : messages.choose,
    ];

    return html`
      <div class="head">
        ${layout.pictured ? picture(safeAddress(result.image, search.info.base, 'image')) : nothing}
        <div class="naming">
          <h3 part="title">
            ${link ? html`<a href=${link} data-control="link" @click=${chooseByLink}><bdi>${title}</bdi></a>` : html`<bdi>${title}</bdi>`}
            ${detail ? html`<bdi class="detail">${detail}</bdi>` : nothing}
          </h3>
          ${result.available ? nothing : html`<p class="sold-out">${messages.soldOut}</p>`}
          <div class="standing">
            ${search.started ? match(search, result) : nothing}
            <button type="button" part="like" class="like" data-control="like" aria-label=${named(messages.moreLikeThis)} @click=${() => this.send({ type: 'like', id: result.id })}>
              ${messages.moreLikeThis}
            </button>
          </div>
        </div>
      </div>
      <div class="facts">${valuesOf({ search, result, expanded, send: this.send }, names)}</div>
      <div class="actions">
        <button
          type="button"
          part="choose"
          class="button choose ${isChosen ? 'filled' : ''}"
          data-control="choose"
          aria-label=${named(chooseLabel)}
          @click=${choose}
        >
          ${isChosen ? icons.check : nothing}${chooseLabel}
        </button>
        ${
          layout.rest.length > 0 || hasMoreLabels(result, layout.upFront)
            ? html`
              <button
                type="button"
                part="more"
                class="button quiet more"
                data-control="more"
                aria-label=${named(moreLabel)}
                aria-expanded=${expanded}
                @click=${toggle}
              >
                ${moreLabel}${icons.chevron}
              </button>
            `
            : nothing
        }
      </div>
    `;
  }
}

/** The values that tell an item from others on show with the same title. */
function distinction({ view, words }: Snapshot, result: Result, { telling }: Layout): string {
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

function picture(address: string | undefined): TemplateResult {
  const hide = ({ target }: Event) => ((target as HTMLElement).hidden = true);
  return html`
    <div class="picture" part="picture">
      ${address ? keyed(address, html`<img src=${address} alt="" loading="lazy" @error=${hide} />`) : nothing}
    </div>
  `;
}

function match({ words }: Snapshot, { match, unmet }: Result): TemplateResult {
  // An item that misses something never rounds up to 100%.
  const share = Math.min(match, unmet.length > 0 ? 0.99 : 1);
  if (unmet.length === 0) return html`<p part="match" class="match full">${icons.check}${messages.fullMatch}</p>`;
  return html`
    <p part="match" class="match">
      <svg class="ring" viewBox="0 0 16 16" aria-hidden="true">
        <circle cx="8" cy="8" r="6" />
        <circle cx="8" cy="8" r="6" pathLength="1" stroke-dasharray="${share} 1" />
      </svg>
      ${messages.match(words.format.number(share, { style: 'percent' }))}
    </p>
  `;
}

import { type Action, type Details, MOST_KEPT, type Rating, type Result } from '@pref-search/engine';
import { html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { directions, review } from '../profile/aftermath.js';
import { safeAddress } from '../shared/address.js';
import { Answer } from '../shared/answer.js';
import type { Snapshot } from '../shared/context.js';
import { icons } from '../shared/icons.js';
import { Part } from '../shared/part.js';
import { explanation } from './explanation.js';
import { distinction, match, picture } from './heading.js';
import { type Layout, layoutOf } from './layout.js';
import { valuesOf } from './values.js';

export const CARD_PARTS =
  'heading, card, picture, title, match, value, met, unmet, miss, more, details, like, keep, choose, chosen, directions, rating, note';

/** A part that shows results as cards that line up. */
export abstract class CardList extends Part {
  readonly #expanded = new Map<string, Answer<Details>>();

  protected cards<Shown extends Result>(
    search: Snapshot,
    results: Shown[],
    kind: 'candidate' | 'suggestion' | 'point',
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
    return html`<div class="aftermath">${point ? directions(point, this.say) : nothing} ${reviewing ? review(reviewing, this.say) : nothing}</div>`;
  }

  #body(search: Snapshot, result: Result, layout: Layout, isChosen: boolean): TemplateResult {
    const expanded = this.#expanded.has(result.id);
    const names = expanded ? [...layout.upFront, ...layout.rest] : layout.upFront;
    const title = search.words.title(result, layout.upFront);
    const detail = distinction(search, result, layout);
    const link = safeAddress(result.link, search.info.base, 'link');
    const named = (action: string) => [`${action}: ${title}`, detail].filter(Boolean).join(', ');
    const ref = { id: result.id, variantIndex: result.variantIndex };
    const isKept = search.view.kept.some(({ id }) => id === result.id);
    const details = this.#expanded
      .get(result.id)
      ?.follow([search.view], () => search.ask((port, state, options) => port.details(state, ref, options)));
    const aside = (name: string, text: string, action: Action, pressed?: boolean) => html`
      <button type="button" part=${name} class="like" data-control=${name} aria-label=${named(text)} aria-pressed=${pressed ?? nothing} @click=${() => this.send(action)}>${text}</button>
    `;
    const choose = () => this.send({ type: 'choose', ...ref });
    const chooseByLink = (event: MouseEvent) => {
      if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return; // Opens a tab, and chooses nothing.
      event.preventDefault();
      choose();
    };
    const toggle = () => {
      if (!this.#expanded.delete(result.id)) this.#expanded.set(result.id, new Answer(this));
      this.requestUpdate();
    };
    const [moreLabel, chooseLabel] = [
      expanded ? this.say.showLess : this.say.showMore,
      isChosen ? this.say.chosen : this.say.choose,
    ];

    return html`
      <div class="head">
        ${layout.pictured ? picture(safeAddress(result.image, search.info.base, 'image')) : nothing}
        <div class="naming">
          <h3 part="title">
            ${link ? html`<a href=${link} data-control="link" @click=${chooseByLink}><bdi>${title}</bdi></a>` : html`<bdi>${title}</bdi>`}
            ${detail ? html`<bdi class="detail">${detail}</bdi>` : nothing}
          </h3>
          ${result.available ? nothing : html`<p class="sold-out">${this.say.soldOut}</p>`}
          <div class="standing">
            ${search.started ? match(search, result) : nothing}
            ${search.mode === 'critique' ? aside('like', this.say.moreLikeThis, { type: 'like', id: result.id }) : nothing}
            ${isKept || search.view.kept.length < MOST_KEPT ? aside('keep', isKept ? this.say.kept : this.say.keep, { type: 'keep', ...ref, kept: !isKept }, isKept) : nothing}
          </div>
        </div>
      </div>
      <div class="facts">${valuesOf({ search, result, expanded, send: this.send }, names)} ${details ? explanation(search, details) : nothing}</div>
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
        <button type="button" part="more" class="button quiet more" data-control="more" aria-label=${named(moreLabel)} aria-expanded=${expanded} @click=${toggle}>
          ${moreLabel}${icons.chevron}
        </button>
      </div>
    `;
  }
}

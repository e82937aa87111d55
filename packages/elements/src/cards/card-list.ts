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
import { ownCard } from './own-card.js';
import type { Placed } from './placeholders.js';
import { valueOf, valuesOf } from './values.js';

export const VALUE_PARTS = 'value, tile, tag, tags, label, text, met, unmet, miss';
export const CARD_PARTS = `${VALUE_PARTS}, heading, cards, card, head, picture, title, match, facts, values, actions, more, details, like, keep, choose, chosen, aftermath, directions, rating, note`;

/**
 * A part that shows results as cards that line up.
 * @csspart heading - The heading above the cards.
 * @csspart cards - The grid of cards.
 * @csspart card - Any card.
 * @csspart chosen - The card of the chosen item.
 * @csspart head - A card's picture, title and match.
 * @csspart picture - The frame of the picture.
 * @csspart title - The item's title.
 * @csspart match - How well the item matches.
 * @csspart like - The "More like this" button.
 * @csspart keep - The Keep button.
 * @csspart facts - All of a card's values, and its details.
 * @csspart values - The grid of tiles.
 * @csspart tags - The row of tags of one set.
 * @csspart value - The button of one attribute value.
 * @csspart tile - A value with a label above it.
 * @csspart tag - A value that is one of a set.
 * @csspart met - A value that meets a preference.
 * @csspart unmet - A value that misses a preference.
 * @csspart label - The attribute's name in a tile, or before tags.
 * @csspart text - The value itself in a tile.
 * @csspart miss - The size of a miss.
 * @csspart details - The description, and why the item ranks where it does.
 * @csspart actions - A card's Choose and More buttons.
 * @csspart choose - The Choose button.
 * @csspart more - The More button.
 * @csspart aftermath - What a chosen card adds: directions, rating and note.
 * @csspart directions - The link to a map, once a place is chosen.
 * @csspart rating - The stars that rate a choice.
 * @csspart note - The field for a note on a choice.
 */
export abstract class CardList extends Part {
  readonly #expanded = new Map<string, Answer<Details>>();

  protected cards<Shown extends Result>(
    search: Snapshot,
    results: Shown[],
    kind: 'candidate' | 'suggestion' | 'point',
    lead?: (result: Shown) => TemplateResult,
  ): TemplateResult {
    const layout = layoutOf(search);
    const look = search.card ? 'own' : layout.pictured ? 'pictured' : 'plain';
    const card = (result: Shown) => {
      const chosen = search.view.chosen?.id === result.id ? 'chosen' : '';
      return html`
        <li part="card ${kind} ${chosen}" class="card ${kind} ${chosen}" data-place data-id=${result.id}>
          ${lead?.(result)} ${this.#body(search, result, layout, chosen !== '')} ${chosen ? this.#aftermath(search, result) : nothing}
        </li>
      `;
    };
    return html`<ul part="cards" class="cards ${look}">${repeat(results, ({ id }) => id, card)}</ul>`;
  }

  #aftermath({ profile, visit, view }: Snapshot, { point }: Result): unknown {
    if (!point && !profile) return nothing;
    const reviewing = profile && {
      rating: view.rating,
      note: profile.read().visits.find((record) => record.case.visit === visit)?.note,
      rate: (rating: Rating) => this.send({ type: 'rate', rating }),
      write: (note: string) => profile.annotate(visit, { note }),
    };
    return html`<div part="aftermath" class="aftermath">${point ? directions(point, this.say) : nothing} ${reviewing ? review(reviewing, this.say) : nothing}</div>`;
  }

  #body(search: Snapshot, result: Result, layout: Layout, isChosen: boolean): unknown {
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

    const card = { search, result, expanded, send: this.send };
    const facts = (shown: string[]) =>
      html`<div part="facts" class="facts">${valuesOf(card, shown)} ${details ? explanation(search, details) : nothing}</div>`;
    const pieces = {
      picture: layout.pictured ? picture(safeAddress(result.image, search.info.base, 'image')) : nothing,
      title: html`
        <h3 part="title">
          ${link ? html`<a href=${link} data-control="link" @click=${chooseByLink}><bdi>${title}</bdi></a>` : html`<bdi>${title}</bdi>`}
          ${detail ? html`<bdi class="detail">${detail}</bdi>` : nothing}
        </h3>
        ${result.available ? nothing : html`<p class="sold-out">${this.say.soldOut}</p>`}
      `,
      match: search.started ? match(search, result) : nothing,
      like:
        search.mode === 'critique' ? aside('like', this.say.moreLikeThis, { type: 'like', id: result.id }) : nothing,
      keep:
        isKept || search.view.kept.length < MOST_KEPT
          ? aside('keep', isKept ? this.say.kept : this.say.keep, { type: 'keep', ...ref, kept: !isKept }, isKept)
          : nothing,
      choose: html`
        <button type="button" part="choose" class="button choose ${isChosen ? 'filled' : ''}" data-control="choose" aria-label=${named(chooseLabel)} @click=${choose}>
          ${isChosen ? icons.check : nothing}${chooseLabel}
        </button>
      `,
      more: html`
        <button type="button" part="more" class="button quiet more" data-control="more" aria-label=${named(moreLabel)} aria-expanded=${expanded} @click=${toggle}>
          ${moreLabel}${icons.chevron}
        </button>
      `,
    };
    const builtIn = () => html`
      <div part="head" class="head">
        ${pieces.picture}
        <div class="naming">${pieces.title}<div class="standing">${pieces.match}${pieces.like}${pieces.keep}</div></div>
      </div>
      ${facts(names)}
      <div part="actions" class="actions">${pieces.choose}${pieces.more}</div>
    `;
    if (!search.card) return builtIn();

    const draw = ({ kind, name }: Placed, all: Placed[]) => {
      if (kind === 'value') return valueOf(card, name);
      if (name !== 'values') return pieces[name as keyof typeof pieces];
      return facts(names.filter((one) => !all.some((other) => other.kind === 'value' && other.name === one)));
    };
    return ownCard({ list: this, search, result, pieceNames: [...Object.keys(pieces), 'values'], draw, builtIn });
  }
}

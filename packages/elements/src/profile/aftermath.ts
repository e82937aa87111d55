import type { Point, Rating } from '@pref-search/engine';
import { css, html, nothing, type TemplateResult } from 'lit';
import { unlessTyping } from '../shared/unless-typing.js';
import { icons } from '../shared/icons.js';
import type { Say } from '../words/language.js';
import { LONGEST_NOTE } from './profile.js';

export interface Review {
  rating?: Rating;
  note?: string;
  rate(rating: Rating): void;
  write(note: string): void;
}

/** The link names the destination alone. The map finds the visitor by itself, if they let it. */
export function directions({ lat, lon }: Point, say: Say): TemplateResult {
  const address = `https://www.openstreetmap.org/directions?to=${lat},${lon}`;
  return html`<a part="directions" class="button" href=${address} target="_blank" rel="noreferrer">${icons.pin}${say.directions}</a>`;
}

/** How well a choice suited the visitor, and their own note on it. */
export function review({ rating, note = '', rate, write }: Review, say: Say): TemplateResult {
  const star = (stars: Rating & number) => html`
    <button
      type="button"
      class="star ${typeof rating === 'number' && stars <= rating ? 'lit' : ''}"
      aria-label=${say.stars(stars)}
      aria-pressed=${rating === stars}
      @click=${() => rate(stars)}
    >
      ${icons.star}
    </button>
  `;
  return html`
    <div part="rating" class="rating" role="group" aria-label=${say.rate}>
      <span class="muted" aria-hidden="true">${say.rate}</span>
      <span class="stars">${([1, 2, 3, 4, 5] as const).map(star)}</span>
      <button type="button" class="button quiet" aria-pressed=${rating === 'no idea'} @click=${() => rate('no idea')}>
        ${rating === 'no idea' ? icons.check : nothing}${say.noIdea}
      </button>
    </div>
    <textarea
      part="note"
      class="field"
      rows="2"
      maxlength=${LONGEST_NOTE}
      aria-label=${say.note}
      placeholder=${say.note}
      .value=${unlessTyping(note)}
      @input=${({ target }: Event) => write((target as HTMLTextAreaElement).value)}
    ></textarea>
  `;
}

export const aftermathStyles = css`
  .rating,
  .stars {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
  }
  .rating > .muted {
    margin-inline: 0.25em;
    font-size: 0.875em;
  }
  .star {
    display: grid;
    place-items: center;
    width: 1.5em;
    height: 1.9em;
    color: var(--_muted);
    font-size: 1.25em;
  }
  .star .icon {
    stroke-width: 1.1;
  }
  .star.lit {
    color: var(--_accent);
  }
  .lit .icon {
    fill: currentColor;
  }
  textarea.field {
    width: 100%;
    padding-block: 0.5em;
    resize: vertical;
  }
  a.button {
    color: var(--_accent);
    text-decoration: none;
  }
`;

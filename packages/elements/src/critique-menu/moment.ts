import type { Choice } from '@pref-search/engine';
import { html, type TemplateResult } from 'lit';
import { unlessTyping } from '../shared/unless-typing.js';
import { WEEKDAYS } from '../words/formats.js';
import { applyButton, type Draft, entered, submitting } from './bound.js';
import type { MenuContext } from './choices.js';

interface MomentForm extends MenuContext {
  typed: Choice;
  draft: Draft;
  change(draft: Draft): void;
}

/** "Open at" a day and a time of the visitor's own. */
export function momentForm(form: MomentForm): TemplateResult {
  const { words, typed, draft, change } = form;
  const [day, clock] = String(draft.value ?? typed.preference.value).split(' ') as [string, string];
  const set = (newDay: string, newClock: string) =>
    change({ ...draft, value: newClock ? `${newDay} ${newClock}` : undefined });
  return html`
    <form @submit=${submitting(form)}>
      <p class="caption">${words.say.orAt}</p>
      <div class="fields">
        <select aria-label=${words.say.day} @change=${(event: Event) => set(entered(event), clock)}>
          ${WEEKDAYS.map((one) => html`<option value=${one} .selected=${one === day}>${words.format.weekday(one)}</option>`)}
        </select>
        <input class="entry" type="time" required aria-label=${words.say.time} .value=${unlessTyping(clock)} @input=${(event: Event) => set(day, entered(event))} />
        ${applyButton(form)}
      </div>
    </form>
  `;
}

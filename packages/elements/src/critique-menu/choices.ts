import type { Choice, Op, Preference } from '@pref-search/engine';
import { html, nothing, type TemplateResult } from 'lit';
import { icons } from '../shared/icons.js';
import { capitalize } from '../words/formats.js';
import type { Words } from '../words/words.js';

export interface MenuContext {
  words: Words;
  take(preference: Preference): void;
}

/** A reaction to the value itself: "Cheaper, under $215,000". */
export function reaction(menu: MenuContext, choice: Choice): TemplateResult {
  const { words } = menu;
  const { attribute, op, value = null } = choice.preference;
  const [lower, higher] = words.comparatives(attribute);
  const [condition, named] = [words.condition(choice.preference), words.value(attribute, value)];
  const isYesOrNo = words.attribute(attribute).type === 'boolean';
  const looks: Partial<Record<Op, [icon: TemplateResult, name: string, detail?: string]>> = {
    below: [icons.down, lower!, condition],
    around: [icons.about, words.say.aboutThis, named],
    above: [icons.up, higher!, condition],
    openAt: [icons.clock, condition],
    lowest: [icons.down, condition],
    highest: [icons.up, condition],
    is: isYesOrNo ? [value ? icons.check : icons.cross, named] : [icons.check, words.say.likeThis, named],
    isNot: [icons.cross, words.say.notThis, named],
    has: [icons.check, words.say.withThis, named],
    lacks: [icons.cross, words.say.withoutThis, named],
  };
  const [icon, name, detail] = looks[op]!;
  const content = html`
    <span class="badge">${icon}</span>
    <span class="what"><b>${capitalize(name)}</b> ${detail ? html`<bdi class="muted">${detail}</bdi>` : nothing}</span>
  `;
  return choiceButton(menu, choice, content);
}

export function otherValue(menu: MenuContext, choice: Choice): TemplateResult {
  return choiceButton(menu, choice, html`<bdi class="what">${menu.words.condition(choice.preference)}</bdi>`);
}

export function indifference(menu: MenuContext, choice: Choice): TemplateResult {
  const content = html`<span class="badge">${icons.minus}</span><span class="what">${menu.words.say.indifferent}</span>`;
  return choiceButton(menu, choice, content);
}

function choiceButton({ words, take }: MenuContext, { preference, count }: Choice, content: TemplateResult) {
  return html`
    <button type="button" part="choice" class="choice" data-op=${preference.op} @click=${() => take(preference)}>
      ${content}
      <span part="count" class="count ${count === 0 ? 'muted' : ''}">${words.format.number(count)}</span>
    </button>
  `;
}

import { html, nothing, type TemplateResult } from 'lit';
import { CARD_PARTS } from '../cards/card-list.js';

/** The parts that the host has not arranged itself: all of them, or with children, at most the menu. */
export function missingParts(host: Element): TemplateResult {
  const isArranged = [...host.children].some(
    ({ slot, localName }) => !slot && !/^(script|style|template)$/.test(localName),
  );
  const whole = html`
    <pref-summary exportparts="summary, notice, relaxation, undo, clear"></pref-summary>
    <div class="said">
      <pref-chips exportparts="chip, must, edit, remove, hint"></pref-chips>
      <pref-start exportparts="start"></pref-start>
    </div>
    <pref-candidates exportparts="candidate, all, pager, ${CARD_PARTS}"></pref-candidates>
    <suggestion-list exportparts="suggestion, reason, price, pass, ${CARD_PARTS}"></suggestion-list>
  `;
  // A visitor must always be able to see and erase what is kept of them.
  return html`
    ${isArranged ? nothing : whole}
    ${host.querySelector('pref-profile') ? nothing : html`<pref-profile exportparts="profile, rating, note"></pref-profile>`}
    ${host.querySelector('critique-menu') ? nothing : html`<critique-menu exportparts="menu, strength, choice, count, histogram, apply"></critique-menu>`}
  `;
}

import type { Options } from '@pref-search/engine';
import { html, nothing, type TemplateResult } from 'lit';
import { CARD_PARTS, VALUE_PARTS } from '../cards/card-list.js';

/** The parts that the host has not arranged itself: all of them, or with children, those that it cannot do without. */
export function missingParts(host: Element, mode: Options['mode']): TemplateResult {
  const isArranged = [...host.children].some(
    ({ slot, localName }) => !slot && !/^(script|style|template)$/.test(localName),
  );
  const critiquing = (parts: TemplateResult) => (mode === 'critique' ? parts : nothing);
  const chips = html`<pref-chips exportparts="chip, must, edit, remove, hint"></pref-chips>`;
  const whole = html`
    ${critiquing(html`<pref-input exportparts="input, understood"></pref-input>`)}
    <pref-summary exportparts="summary, notice, relaxation, undo, clear"></pref-summary>
    <div class="said">${mode === 'form' ? nothing : chips}${critiquing(html`<pref-start exportparts="start"></pref-start>`)}</div>
    <pref-candidates exportparts="candidate, empty, all, pager, ${CARD_PARTS}"></pref-candidates>
    ${critiquing(html`
      <pref-trade-offs exportparts="trade-off"></pref-trade-offs>
      <suggestion-list exportparts="suggestion, pitch, reason, price, pass, ${CARD_PARTS}"></suggestion-list>
    `)}
    <pref-basket exportparts="basket, differs, choose, match, ${VALUE_PARTS}"></pref-basket>
    ${critiquing(html`<pref-plot exportparts="plot, point, ${CARD_PARTS}"></pref-plot>`)}
  `;
  // A form shows nothing until it is sent, and a visitor must always be able to see and erase what is kept of them.
  return html`
    ${mode === 'form' && !host.querySelector('pref-form') ? html`<pref-form exportparts="question, submit"></pref-form>` : nothing}
    ${isArranged ? nothing : whole}
    ${host.querySelector('pref-profile') ? nothing : html`<pref-profile exportparts="profile, rating, note"></pref-profile>`}
    ${host.querySelector('critique-menu') ? nothing : html`<critique-menu exportparts="menu, strength, choice, count, histogram, apply"></critique-menu>`}
  `;
}

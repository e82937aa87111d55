import type { Preference, TradeOff } from '@pref-search/engine';
import { css, html, nothing } from 'lit';
import { Answer } from '../shared/answer.js';
import type { Snapshot } from '../shared/context.js';
import { Part } from '../shared/part.js';
import { baseStyles } from '../shared/styles.js';
import { capitalize } from '../words/formats.js';

const styles = css`
  .pills {
    margin-top: 0.6em;
  }
  .pill .muted {
    flex: none;
  }
`;

/**
 * Ways to gain on two scales by giving way on a third, worked out from the items that are left.
 * @tag pref-trade-offs
 * @csspart trade-off - The button of one.
 */
export class PrefTradeOffs extends Part {
  static override styles = [baseStyles, styles];

  readonly #offers = new Answer<TradeOff[]>(this);

  protected draw({ view, info, words, started, ask }: Snapshot): unknown {
    const offers = this.#offers.follow([view], async () =>
      started && !view.page ? ask((port, state, options) => port.tradeOffs(state, options)) : [],
    );
    const isCurrent = offers?.every(({ gains, loss }) =>
      [...gains, loss].every(({ attribute }) => attribute in info.schema.attributes),
    );
    // The caption stays while it may be the only place left for the focus.
    if (!isCurrent || (!offers?.length && !this.shadowRoot!.activeElement)) return nothing;
    const side = ({ attribute, op }: Preference) => words.comparative(attribute, Number(op === 'above'));
    const button = ({ gains, loss, count }: TradeOff) => html`
      <button type="button" part="trade-off" class="pill" data-place data-control="trade-off" @click=${() => this.send({ type: 'preferAll', preferences: gains, dropping: loss.attribute })}>
        <bdi>${capitalize(this.say.tradeOff(words.format.list(gains.map(side)), side(loss)))}</bdi>
        <span class="muted">${words.count(count)}</span>
      </button>
    `;
    return html`<div class="pills"><span class="small muted" tabindex="-1">${this.say.tradeOffs}</span>${offers!.map(button)}</div>`;
  }
}

import { type Details, hasScale, type ItemRef, type Plot, type PlotPoint } from '@pref-search/engine';
import { html, nothing, type TemplateResult } from 'lit';
import { CardList } from '../cards/card-list.js';
import { cardStyles } from '../cards/styles.js';
import { Answer } from '../shared/answer.js';
import type { Snapshot } from '../shared/context.js';
import { icons } from '../shared/icons.js';
import { baseStyles } from '../shared/styles.js';
import { drawing } from './drawing.js';
import { styles } from './styles.js';

const LEAST_ITEMS = 10;

type Axes = Record<'x' | 'y', string>;

/**
 * The items on any two scales, with the best trade-offs and the items on show marked. A point opens its item.
 * @tag pref-plot
 * @csspart plot - The panel.
 */
export class PrefPlot extends CardList {
  static override styles = [baseStyles, cardStyles, styles];

  readonly #plot = new Answer<Plot & Axes & Pick<Snapshot, 'info'>>(this);
  readonly #opened = new Answer<Details>(this);
  #isOpen = false;
  #axes: Partial<Axes> = {};
  #point: (ItemRef & Pick<Snapshot, 'info'>) | undefined;

  protected draw(search: Snapshot): unknown {
    const { info, isPlaced, started } = search;
    const scales = Object.entries(info.schema.attributes)
      .filter(([, one]) => hasScale(one) && (isPlaced || one.type !== 'location'))
      .map(([name]) => name);
    const isInUse = started || this.#isOpen || this.shadowRoot!.activeElement;
    if (scales.length < 2 || info.size < LEAST_ITEMS || !isInUse) return nothing;
    const toggle = ({ target }: Event) => {
      this.#isOpen = (target as HTMLDetailsElement).open;
      this.requestUpdate();
    };
    return html`
      <details part="plot" @toggle=${toggle}>
        <summary data-refuge>${this.say.plot}${icons.chevron}</summary>
        ${this.#isOpen ? this.#contents(search, scales) : nothing}
      </details>
    `;
  }

  #contents(search: Snapshot, scales: string[]): unknown {
    const { view, words, info, ask } = search;
    const [x, y] = [
      scales.find((name) => name === this.#axes.x) ?? scales[1]!,
      scales.find((name) => name === this.#axes.y) ?? scales[0]!,
    ];
    const marked = [...view.candidates, ...view.suggestions].map(({ id, variantIndex }) => ({ id, variantIndex }));
    const plot = this.#plot.follow([view, x, y], async () => ({
      x,
      y,
      info,
      ...(await ask((port, state, options) => port.plot(state, { x, y, marked }, options))),
    }));
    const point =
      this.#point?.info === info ? { id: this.#point.id, variantIndex: this.#point.variantIndex } : undefined;
    const opened = this.#opened.follow(
      [view, this.#point],
      async () => point && ask((port, state, options) => port.details(state, point, options)),
    );
    if (plot?.info !== info) return nothing;

    const open = (picked: PlotPoint | undefined) => {
      this.#point = picked && { ...picked, info };
      this.requestUpdate();
    };
    const listed = [...plot.front, ...plot.marked];
    const option = (one: PlotPoint) => html`
      <option value=${listed.indexOf(one)}>${words.fact(plot.x, one.values[0])} · ${words.fact(plot.y, one.values[1])}</option>
    `;
    return html`
      <section>
        <div class="pills">
          ${this.#axis(search, scales, 'y', y)} ${this.#axis(search, scales, 'x', x)}
          <label>
            <span class="small muted">${this.say.pickPoint}</span>
            <select class="field" @change=${({ target }: Event) => open(listed[Number((target as HTMLSelectElement).value)])}>
              <option value="-1">–</option>
              <optgroup label=${this.say.front}>${plot.front.map(option)}</optgroup>
              <optgroup label=${this.say.onShow}>${plot.marked.map(option)}</optgroup>
            </select>
          </label>
        </div>
        ${drawing(words, plot, point, open)} ${point && opened ? this.cards(search, [opened], 'point') : nothing}
      </section>
    `;
  }

  #axis({ words }: Snapshot, scales: string[], axis: keyof Axes, current: string): TemplateResult {
    const change = ({ target }: Event) => {
      this.#axes[axis] = (target as HTMLSelectElement).value;
      this.requestUpdate();
    };
    return html`
      <label>
        <span class="small muted">${axis === 'x' ? this.say.across : this.say.upwards}</span>
        <select class="field" data-axis=${axis} @change=${change}>
          ${scales.map((name) => html`<option value=${name} .selected=${name === current}>${words.attribute(name).label}</option>`)}
        </select>
      </label>
    `;
  }
}

import type { ItemRef, Plot, PlotPoint } from '@pref-search/engine';
import { html, svg, type TemplateResult } from 'lit';
import type { Words } from '../words/words.js';

/** A marked point is taken for this many pixels nearer to a tap than it is. */
const PULL = 8;

const place = ({ x, y }: PlotPoint) => `${(100 * x).toFixed(2)} ${(100 - 100 * y).toFixed(2)}`;
/** Each dot is a stroke of no length with round ends, so that all of a kind are one element and stay round. */
const dots = (look: string, points: PlotPoint[]) =>
  svg`<path class=${look} d=${points.map((point) => `M${place(point)}h0`).join('')} />`;

/** For pointers. The list beside it holds the same marked points for keyboards and screen readers. */
export function drawing(
  words: Words,
  plot: Plot & Record<'x' | 'y', string>,
  opened: ItemRef | undefined,
  open: (point?: PlotPoint) => void,
): TemplateResult {
  const { cloud, front, marked, ends } = plot;
  const all = [...marked, ...front, ...cloud];
  const pick = ({ currentTarget, clientX, clientY }: MouseEvent) => {
    const { left, bottom, width, height } = (currentTarget as Element).querySelector('svg')!.getBoundingClientRect();
    const reach = all.map(
      ({ x, y }, at) =>
        Math.hypot(left + x * width - clientX, bottom - y * height - clientY) -
        (at < all.length - cloud.length ? PULL : 0),
    );
    open(all[reach.indexOf(Math.min(...reach))]);
  };
  const end = (axis: 'x' | 'y', side: 0 | 1) => html`<bdi>${words.value(plot[axis], ends[axis][side])}</bdi>`;
  return html`
    <div class="chart small" aria-hidden="true">
      <div class="ends upwards muted">${end('y', 1)}${end('y', 0)}</div>
      <div class="area" @click=${pick}>
        <svg viewBox="0 0 100 100" preserveAspectRatio="none">
          ${dots('cloud', cloud)}
          <polyline points=${front.map(place).join(' ')} />
          ${dots('front', front)} ${dots('shown', marked)} ${dots('hole', marked)}
          ${dots('opened', all.filter(({ id }) => id === opened?.id).slice(0, 1))}
        </svg>
      </div>
      <div class="ends across muted">${end('x', 0)}${end('x', 1)}</div>
      <p class="key muted"><span class="front">${words.say.front}</span><span class="shown">${words.say.onShow}</span></p>
    </div>
  `;
}

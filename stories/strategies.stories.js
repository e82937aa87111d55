import { html, render } from 'lit';

export default { title: 'Strategies', tags: ['!autodocs'] };

const STRATEGIES = ['coverage', 'adaptive', 'lookahead', 'diversity', 'extremes'];
const budget = [{ attribute: 'price', op: 'atMost', value: 130_000 }];
const nameOf = ({ attribute, op, value }) => `${attribute} ${op} ${value}`;

/** Every column follows the search on top, and keeps its own evidence. */
async function follow({ currentTarget: story, target, detail }) {
  const columns = [...story.querySelectorAll('article pref-search')];
  if (columns.includes(target)) return drawBeliefs(target);
  for (const column of columns) column.preferences = detail.view.preferences;
}

/** The same twelve stay listed, so that their bars can be watched. */
async function drawBeliefs(column) {
  const chances = new Map((await column.beliefs()).map(({ preference, chance }) => [nameOf(preference), chance]));
  const watched = (column.watched ??= [...chances].slice(0, 12));
  const bar = ([name, first]) => html`
    <label style="display: flex; justify-content: space-between; font-size: 0.8em">
      ${name} <meter max=${watched[0][1]} value=${chances.get(name) ?? 0} title="At first ${first.toFixed(3)}"></meter>
    </label>
  `;
  render(watched.length > 0 ? watched.map(bar) : 'It holds no beliefs.', column.parentNode.querySelector('aside'));
}

const passInAll = ({ target }) =>
  target.parentNode.querySelectorAll('article pref-search').forEach((column) => column.pass());

export const SideBySide = () => html`
  <div @pref-change=${follow}>
    <pref-search src="data/houses.json" schema="data/houses.schema.json" .preferences=${budget}>
      <pref-chips></pref-chips><pref-candidates></pref-candidates>
    </pref-search>
    <button style="margin-block: 1em" @click=${passInAll}>Show me others, in all five</button>
    <div style="display: grid; grid-template-columns: repeat(5, minmax(19em, 1fr)); gap: 1em; overflow-x: auto">
      ${STRATEGIES.map(
        (strategy) => html`
          <article>
            <h3>${strategy}</h3>
            <aside style="min-height: 14em"></aside>
            <pref-search src="data/houses.json" schema="data/houses.schema.json" strategy=${strategy} .preferences=${budget}>
              <suggestion-list></suggestion-list>
            </pref-search>
          </article>
        `,
      )}
    </div>
  </div>
`;

import type { Item } from '@pref-search/engine';
import { html, nothing, type TemplateResult } from 'lit';
import type { Snapshot } from '../shared/context.js';
import { icons } from '../shared/icons.js';
import { Part } from '../shared/part.js';
import { baseStyles } from '../shared/styles.js';
import { styles } from './styles.js';

type Panel = 'specify' | 'similar';

/**
 * The ways to start: from the visitor's profile, by specifying, or from an item that they know. With a location or
 * opening hours in the catalog, also "Near me" and "Open now".
 * @tag pref-start
 * @csspart start - The button of one way.
 */
export class PrefStart extends Part {
  static override styles = [baseStyles, styles];

  #panel: Panel | undefined;
  #text = '';
  #found: Item[] = [];

  protected draw(search: Snapshot): unknown {
    const { view, info, started, recall, locating, isPlaced } = search;
    if (search.isEmpty) return nothing;
    const unstated = (type: string) =>
      Object.keys(info.schema.attributes).find(
        (name) =>
          info.schema.attributes[name]!.type === type &&
          (!view.preferences.some(({ attribute }) => attribute === name) || (type === 'location' && !isPlaced)),
      );
    const [location, hours] = [unstated('location'), unstated('hours')];
    const way = (icon: TemplateResult, text: string, click: () => void, panel?: Panel) => html`
      <button type="button" part="start" class="pill" data-control="start" data-place aria-expanded=${panel ? this.#panel === panel : nothing} @click=${click}>
        ${icon}${text}
      </button>
    `;
    const opener = (panel: Panel, icon: TemplateResult, text: string) =>
      way(icon, text, () => this.#show(this.#panel === panel ? undefined : panel), panel);
    const near = locating === 'asking' ? this.say.locating : locating === 'given' ? this.say.nearby : this.say.nearMe;
    const openNow = () =>
      this.send({ type: 'prefer', preference: { attribute: hours!, op: 'openAt', value: 'now', strength: 'must' } });
    return html`
      <div class="pills" role="group" aria-label=${this.say.starts} tabindex="-1">
        ${recall ? way(icons.person, recall === 'own' ? this.say.myProfile : this.say.othersChose, () => this.send({ type: 'profile' })) : nothing}
        ${location ? way(icons.pin, near, () => this.send({ type: 'near', attribute: location })) : nothing}
        ${hours ? way(icons.clock, this.say.openNow, openNow) : nothing}
        ${opener('specify', icons.plus, started ? this.say.addPreference : this.say.specify)}
        ${(view.like || view.preferences.some(({ from }) => from)) && this.#panel !== 'similar' ? nothing : opener('similar', icons.search, this.say.similarTo)}
      </div>
      <p class="muted small" role="status">${locating === 'failed' ? this.say.notLocated : nothing}</p>
      ${this.#panel === 'specify' ? this.#attributes(search) : this.#panel === 'similar' ? this.#finder(search) : nothing}
    `;
  }

  #attributes({ info, words, isPlaced }: Snapshot): TemplateResult {
    const open =
      (attribute: string) =>
      ({ currentTarget }: Event) =>
        this.send({ type: 'critique', critique: { request: { attribute }, anchor: currentTarget as HTMLElement } });
    const button = (name: string, label: string) =>
      html`<button type="button" class="pill" data-specify=${name} aria-haspopup="dialog" @click=${open(name)}>${label}${icons.chevron}</button>`;
    return html`
      <div class="panel pills">
        ${Object.entries(info.schema.attributes)
          .filter(([, { type }]) => type !== 'location' || isPlaced)
          .map(([name]) => button(name, words.attribute(name).label))}
      </div>
    `;
  }

  #finder({ words, ask }: Snapshot): TemplateResult {
    const find = (text: string) => ask((port, _, options) => port.find(text, options));
    const look = async ({ target }: Event) => {
      const text = (this.#text = (target as HTMLInputElement).value);
      const found = await find(text);
      if (text !== this.#text) return;
      this.#found = found;
      this.requestUpdate();
    };
    const pick = (item?: Item) => {
      if (!item) return;
      this.#show(undefined);
      this.send({ type: 'like', id: item.id });
    };
    const submit = async (event: Event) => {
      event.preventDefault();
      pick((await find(this.#text))[0]); // The list on screen may still be that of an earlier letter.
    };
    const entry = (item: Item) => html`
      <li>
        <button type="button" class="found" @click=${() => pick(item)}>
          <bdi>${words.title(item)}</bdi> <bdi class="muted small">${words.facts(item)}</bdi>
        </button>
      </li>
    `;
    return html`
      <form class="panel" @submit=${submit}>
        <input type="search" class="field" aria-label=${this.say.findByName} placeholder=${this.say.findByName} @input=${look} />
        <ul>${this.#found.map(entry)}</ul>
        <p class="muted small" role="status">${this.#text.trim() && this.#found.length === 0 ? this.say.noNameFound : nothing}</p>
      </form>
    `;
  }

  async #show(panel: Panel | undefined): Promise<void> {
    [this.#panel, this.#text, this.#found] = [panel, '', []];
    this.requestUpdate();
    await this.updateComplete;
    this.shadowRoot!.querySelector('input')?.focus();
  }
}

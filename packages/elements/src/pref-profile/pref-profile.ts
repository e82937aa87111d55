import { keyOfPreference, type Preference, statedIn } from '@pref-search/engine';
import { html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { aftermathStyles, review } from '../profile/aftermath.js';
import type { Keyed, Profile, Remembered } from '../profile/profile.js';
import type { VisitRecord } from '../profile/records.js';
import type { Snapshot } from '../shared/context.js';
import { icons } from '../shared/icons.js';
import { Part } from '../shared/part.js';
import { baseStyles } from '../shared/styles.js';
import { styles } from './styles.js';

/**
 * With `remember`: all that is kept of the visitor, to see, edit, export and erase.
 * @tag pref-profile
 * @csspart profile - The panel.
 */
export class PrefProfile extends Part {
  static override styles = [baseStyles, aftermathStyles, styles];

  #isOpen = false;
  #isErasing = false;

  protected draw(search: Snapshot): unknown {
    const { profile } = search;
    if (!profile) return nothing;
    const toggle = ({ target }: Event) => {
      [this.#isOpen, this.#isErasing] = [(target as HTMLDetailsElement).open, false];
      this.requestUpdate();
    };
    return html`
      <details part="profile" @toggle=${toggle}>
        <summary>${icons.person}${this.say.profile}${icons.chevron}</summary>
        ${this.#isOpen ? this.#contents(search, profile, profile.read()) : nothing}
      </details>
      ${profile.isIncomplete ? html`<p class="muted small" role="status">${this.say.notSaved}</p>` : nothing}
    `;
  }

  #contents(search: Snapshot, profile: Profile, { defaults, visits, unreadable }: Remembered): TemplateResult {
    const { words, view } = search;
    const isKept = (wish: Preference) => defaults.some((one) => keyOfPreference(one.default) === keyOfPreference(wish));
    const toggle = (wish: Preference, key?: string) => html`
      <li data-place>
        <button type="button" class="pill" data-control="default" aria-pressed=${key !== undefined} @click=${() => (key === undefined ? profile.keep(wish) : profile.remove(key))}>
          ${key === undefined ? icons.plus : icons.check}<bdi>${words.preference(wish)}</bdi>
        </button>
      </li>
    `;
    const erase = () => {
      if (this.#isErasing) profile.erase();
      this.#isErasing = !this.#isErasing;
      this.requestUpdate();
    };
    return html`
      <div class="contents">
        <h2 tabindex="-1">${this.say.defaults}</h2>
        <p class="muted small">${this.say.defaultsHelp}</p>
        <ul class="pills">
          ${defaults.map((one) => toggle(one.default, one.key))}
          ${view.preferences.filter((one) => !isKept(one)).map((one) => toggle(one))}
        </ul>
        <h2>${this.say.visits}</h2>
        ${visits.length === 0 ? html`<p class="muted small">${this.say.noVisits}</p>` : nothing}
        <ul>${repeat(
          visits.toReversed(),
          ({ key }) => key,
          (visit) => this.#visit(search, profile, visit),
        )}</ul>
        ${unreadable.length > 0 ? html`<p class="muted small">${this.say.unreadable(words.format.number(unreadable.length))}</p>` : nothing}
        <div class="pills">
          <button type="button" class="button" @click=${() => download(profile)}>${this.say.export}</button>
          <button type="button" class="button ${this.#isErasing ? 'filled' : ''}" @click=${erase}>
            ${this.#isErasing ? this.say.eraseSure : this.say.erase}
          </button>
        </div>
      </div>
    `;
  }

  #visit(
    { words, visit: present }: Snapshot,
    profile: Profile,
    { key, at, note, case: past }: Keyed<VisitRecord>,
  ): TemplateResult {
    const title = past.choice ? (past.choice.title ?? past.choice.id) : this.say.noChoice;
    const facts = [words.format.day(at), ...past.selections, ...statedIn(past).map((one) => words.preference(one))];
    return html`
      <li class="visit" data-place>
        <header>
          <h3><bdi>${title}</bdi></h3>
          <button type="button" class="button quiet" data-control="forget" aria-label=${this.say.remove(title)} @click=${() => profile.remove(key)}>
            ${icons.cross}
          </button>
        </header>
        <p class="muted small">${facts.join(' · ')}</p>
        ${
          past.choice || note
            ? review(
                {
                  rating: past.rating,
                  note,
                  rate: (rating) =>
                    past.visit === present && past.choice
                      ? this.send({ type: 'rate', rating })
                      : profile.annotate(past.visit, { rating }),
                  write: (text) => profile.annotate(past.visit, { note: text }),
                },
                this.say,
              )
            : nothing
        }
      </li>
    `;
  }
}

function download(profile: Profile): void {
  const href = `data:application/json,${encodeURIComponent(JSON.stringify(profile, null, 2))}`;
  Object.assign(document.createElement('a'), { href, download: `${profile.name}-profile.json` }).click();
}

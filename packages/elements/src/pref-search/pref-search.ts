import { ContextProvider } from '@lit/context';
import {
  type Action,
  type Case,
  type HiddenPreference,
  isOnAColumn,
  type Item,
  type Options,
  type Point,
  type Preference,
  type Prior,
  type Rating,
  type ResolvedSchema,
  type Schema,
  type View,
  type Warning,
} from '@pref-search/engine';
import { html, LitElement, type PropertyValues, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import type { CardRenderer } from '../cards/own-card.js';
import { LinkController } from '../link/link-controller.js';
import { isOutage } from '../port/outage.js';
import type { Source } from '../port/source.js';
import { safeAddress } from '../shared/address.js';
import { type OpenCritique, searchContext, type Snapshot } from '../shared/context.js';
import { type Intent, IntentEvent } from '../shared/intent.js';
import { baseStyles } from '../shared/styles.js';
import type { Messages } from '../words/language.js';
import { Words } from '../words/words.js';
import { emit } from './events.js';
import { LanguageController } from './language.js';
import { missingParts } from './layout.js';
import { Locator } from './locator.js';
import { Recorder } from './recorder.js';
import { SchemeController } from './scheme.js';
import { Session } from './session.js';
import { announcementOf, statusOf, statusStyles } from './status.js';
import { styles } from './styles.js';

/** Text that is no number is passed on as it is, so that the error can quote it. */
const count = (given: unknown) => (/^\s*\d+\s*$/.test(String(given)) ? Number(given) : given);

/**
 * A whole search on a catalog. With children, it leaves the layout to them.
 * @tag pref-search
 * @slot - The parts, as the host arranges them.
 * @slot catalog - A `<script type="application/json">` that holds the catalog.
 * @slot card - A `<template>` that each card is drawn from.
 * @fires pref-change - After each new view, the first included.
 * @fires pref-choose - When an item is chosen. Cancel it to keep the browser from following the item's link.
 * @fires pref-case - When a visit ends in a choice or is left, with the visit as a case. It is sent nowhere.
 * @fires pref-error - When input is refused. The search in progress is unchanged.
 */
export class PrefSearch extends LitElement {
  static override styles = [baseStyles, styles, statusStyles];

  /** The catalog's URL. */
  @property() src?: string;
  /** The URL of a pref-search server, in place of `src`. The schema is then the server's. */
  @property() endpoint?: string;
  /** The items themselves, in place of `src`. */
  @property({ attribute: false }) catalog?: object;
  /** The schema's URL, its JSON or the object. Inferred when left out. */
  @property() schema?: string | Schema;
  /** How suggestions are picked: a name, or as a property, a strategy of the host's own. */
  @property() strategy: Options['strategy'] = 'coverage';
  /** How wishes are combined: a weighted sum of costs, or the distance to a favourite pattern. */
  @property() ranking: Options['ranking'] = 'cost';
  /** `navigate` shows one item at a time, and `form` asks its questions first. */
  @property() mode: Options['mode'] = 'critique';
  /** Texts to override, and translations of `labels` and `values`: an object or its JSON. */
  @property() messages?: string | Messages;
  /** How many best matches to show. */
  @property({ converter: count }) candidates = 3;
  /** How many suggestions to show. */
  @property({ converter: count }) suggestions = 3;
  /** What the search starts with, as a list or its JSON. */
  @property() preferences?: string | readonly Preference[];
  /** The host's own conditions, as a list or its JSON. They are never shown and never given up. */
  @property() filter?: string | readonly Preference[];
  /** A learned prior: its URL, its JSON or the object. */
  @property() prior?: string | Prior;
  /** The point that distances are measured from, as "lat, lon". Without it, the visitor can tap "Near me". */
  @property() position?: string | Point;
  /** Keeps the search in this one query parameter, so that it can be shared, and Back and Forward work. */
  @property({ attribute: 'url-key' }) urlKey?: string;
  /** Keeps the visitor's profile on their device, under this name. */
  @property() remember?: string;
  /** What the visitor chose before this search, such as their hotel: a list of names, or names with commas between. */
  @property() selections?: string | readonly string[];
  /** Other visitors' cases: their URL, their JSON or the list. */
  @property() cases?: string | readonly Case[];
  /** Draws each card, in place of the built-in one or a `<template slot="card">`. */
  @property({ attribute: false }) card?: CardRenderer;

  readonly #locator = new Locator();
  readonly #recorder = new Recorder(this, () => this.#publish());
  readonly #provider = new ContextProvider(this, { context: searchContext });
  readonly #scheme = new SchemeController(this);
  readonly #session = new Session({
    changed: () => this.#publish(),
    progressed: () => this.requestUpdate(),
    viewed: (view, action) => this.#viewed(view, action),
    failed: (error) => {
      const { code, message } = error;
      if (isOutage(error)) this.#critique = undefined; // An open menu would cover the notice.
      console.error(`<pref-search> ${code}: ${message}`);
      emit(this, 'pref-error', { code, message });
    },
    outdated: () => this.#retry(),
  });
  readonly #language = new LanguageController(this, () => this.#publish(), this.#session.report);
  readonly #link = new LinkController(
    this,
    (link) => {
      this.#isSubmitted ||= link !== undefined;
      this.#session.follow(link);
    },
    this.#session.report,
  );
  #isSubmitted = false;
  #critique: OpenCritique | undefined;
  #announcement = { text: '' };
  #inlineText: string | undefined;
  #mustLoad = true;

  constructor() {
    super();
    this.addEventListener(IntentEvent.type, (event) => {
      event.stopPropagation();
      void this.#carryOut((event as IntentEvent).intent);
    });
  }

  /** The current view, once a catalog has loaded. */
  get view(): View | undefined {
    return this.#session.view;
  }

  /** What was read from the catalog: its `size`, its whole `schema` and any `warnings`. */
  get info(): { size: number; schema: ResolvedSchema; warnings: Warning[] } | undefined {
    return this.#session.info;
  }

  /** States a preference. Like the other methods, it resolves once the new view is there or `pref-error` has fired. */
  prefer(preference: Preference): Promise<void> {
    return this.#act({ type: 'prefer', preference });
  }

  /** Removes the preferences on an attribute, or all of them. */
  clear(attribute?: string): Promise<void> {
    return this.#act({ type: 'clear', attribute });
  }

  /** Shows other suggestions. */
  pass(): Promise<void> {
    return this.#act({ type: 'pass' });
  }

  /** Chooses an item, as a tap on its card does. */
  choose(id: string): Promise<void> {
    return this.#act({ type: 'choose', id });
  }

  /** Takes back the last action. */
  undo(): Promise<void> {
    return this.#act('undo');
  }

  /** "More like this". With no id, drops the pattern. */
  like(id?: string): Promise<void> {
    return this.#act({ type: 'like', id });
  }

  /** Rates the choice. */
  rate(rating: Rating): Promise<void> {
    return this.#act({ type: 'rate', rating });
  }

  /** Starts from the visitor's profile, and from `cases`. */
  async recall(): Promise<void> {
    await this.updateComplete;
    await this.#session.recall(() => this.#recorder.memory(this.#session.report));
  }

  /** What the strategy believes that the visitor may want and has not said, the likeliest first. */
  async beliefs(): Promise<HiddenPreference[]> {
    const asking = this.view && this.#session.question((port, state, options) => port.beliefs(state, options));
    return (await asking?.catch(this.#session.report)) ?? [];
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#session.hold(true);
    // While the page is being parsed, the children may not all be there yet.
    if (document.readyState === 'loading') document.addEventListener('readystatechange', this.#refresh);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    document.removeEventListener('readystatechange', this.#refresh);
    this.#session.hold(false);
    this.#mustLoad ||= this.#session.abortLoad();
    this.#critique = undefined;
    this.#publish();
  }

  /** Starting the script and drawing the first time would together be one long task. */
  protected override async scheduleUpdate(): Promise<void> {
    if (!this.hasUpdated && (this.src || this.endpoint)) await new Promise((resume) => setTimeout(resume));
    super.scheduleUpdate();
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    const script = document.readyState === 'loading' ? null : this.querySelector(':scope > [slot="catalog"]');
    const text = script?.textContent ?? undefined;
    this.#mustLoad ||=
      text !== this.#inlineText || (['src', 'endpoint', 'catalog', 'schema'] as const).some((key) => changed.has(key));
    this.#inlineText = text;
    if (this.#provider.value && this.#card !== this.#provider.value.card) this.#publish();
    if (!this.isConnected && this.#mustLoad) return;

    const source: Source = {
      items: this.catalog ?? undefined,
      endpoint: this.endpoint || undefined,
      src: this.src || undefined,
      text,
      schema: this.schema || undefined,
    };
    const loads = this.#mustLoad && (source.items ?? source.endpoint ?? source.src ?? text) !== undefined;
    if (loads || changed.size > 0) void this.#configure(loads ? source : undefined);
    this.#mustLoad = false;
  }

  protected override render(): TemplateResult {
    return html`
      ${this.#scheme.probe()}
      <div class="root ${this.#scheme.dark ? 'dark' : ''}" aria-busy=${this.#session.loading}>
        ${statusOf(this.#session, this.#provider.value, this.#language.current.say, this.#retry)}
        <slot @slotchange=${this.#refresh}></slot>
        <slot name="catalog" hidden @slotchange=${this.#refresh}></slot>
        <slot name="card" hidden @slotchange=${this.#refresh}></slot>
        ${missingParts(this, this.#session.mode)}
        <div class="unseen" role="status">${keyed(this.#announcement, html`<p>${this.#announcement.text}</p>`)}</div>
      </div>
    `;
  }

  get #card(): Snapshot['card'] {
    return this.card ?? this.querySelector<HTMLTemplateElement>(':scope > template[slot="card"]') ?? undefined;
  }

  async #act(action: Action | 'undo'): Promise<void> {
    await this.updateComplete; // An attribute that was set just before applies first.
    await (action === 'undo' ? this.#session.undo() : this.#session.act(action));
    await this.updateComplete;
  }

  #configure(source?: Source): Promise<void> {
    const [candidates, suggestions] = [this.candidates, this.suggestions].map(count); // Vue and React 19 set text.
    const { strategy, ranking, mode, filter, preferences, prior, remember } = this;
    const position = this.position || this.#locator.position;
    const context = position && { position };
    return this.#session.configure(
      { strategy, ranking, mode, candidates, suggestions, filter, preferences, prior, remember, context },
      source,
    );
  }

  async #carryOut(intent: Intent): Promise<void> {
    if (intent.type === 'profile') return this.recall();
    if (intent.type === 'near') return this.#askNear(intent.attribute);
    if (intent.type === 'submit') this.#isSubmitted = true;
    else if (intent.type === 'critique') this.#critique = intent.critique;
    else return this.#act(intent.type === 'undo' ? 'undo' : intent);
    this.#publish();
  }

  async #askNear(attribute: string): Promise<void> {
    if (!this.position) {
      const isLocated = await this.#locator.ask(() => this.#publish());
      if (!isLocated || !this.isConnected) return this.#publish();
      await this.#configure();
    }
    const { typed } = await this.#session.ask((port, state, options) =>
      port.critiques(state, { attribute, strength: 'must' }, options),
    );
    await this.prefer(typed!.preference);
  }

  #publish(): void {
    const { info, view, canUndo } = this.#session;
    const [before, language] = [this.#provider.value, this.#language.current];
    if (info && view) {
      const isNew = info !== before?.info;
      if (isNew) this.#critique = undefined;
      if (isNew) for (const { message } of info.warnings) console.warn(`<pref-search> ${message}`);
      this.#provider.setValue({
        info,
        view,
        canUndo,
        words: isNew || language !== before!.words.language ? new Words(info.schema, language) : before!.words,
        started: view.preferences.some(isOnAColumn),
        critique: this.#critique,
        isPlaced: this.#session.isPlaced,
        locating: this.position ? 'given' : this.#locator.status,
        recall: this.#session.hasRecalled ? undefined : this.#recorder.source,
        profile: this.#recorder.profile,
        visit: this.#session.case?.visit,
        mode: this.#session.mode,
        isAsking: this.#session.mode === 'form' && !this.#isSubmitted,
        isEmpty: view.total === 0 && !view.preferences.some(({ op }) => op === 'matches'),
        card: this.#card,
        ask: this.#session.ask,
      } satisfies Snapshot);
    }
    this.requestUpdate();
  }

  #viewed(view: View, action?: Action | 'undo'): void {
    this.#recorder.record(this.#session.case!, action);
    this.#link.viewed(
      this.#session.case!.preferences,
      action !== undefined && (action === 'undo' || action.type !== 'restore'),
    );
    this.#publish();
    if (action) this.#announcement = { text: announcementOf(this.#provider.value!, action) };
    emit(this, 'pref-change', { view, ...(action && { action: action === 'undo' ? { type: action } : action }) });
    if (action !== 'undo' && action?.type === 'choose') this.#follow(view.chosen!);
  }

  #follow({ id, item, variant, link }: Item): void {
    const address = safeAddress(link, this.#session.info!.base, 'link');
    if (emit(this, 'pref-choose', { id, item, variant }) && address) location.assign(address);
  }

  readonly #refresh = (): void => this.requestUpdate();

  readonly #retry = (): void => {
    this.#mustLoad = true;
    this.requestUpdate();
  };
}

import { Catalog, type ItemRef } from './catalog/catalog.js';
import { PrefSearchError } from './errors.js';
import { type Case, caseOf } from './learning/case.js';
import { type Memory, recall } from './memory/recall.js';
import type { Preference } from './preferences/preference.js';
import { checkState, emptyState, type Rating, type State } from './state/state.js';
import { type Action, update } from './state/update.js';
import { understand, type Understood } from './typing/understand.js';
import type { Wording } from './typing/vocabulary.js';
import { beliefs, type HiddenPreference } from './view/beliefs.js';
import { type CritiqueRequest, type Critiques, critiques } from './view/critiques.js';
import { type Details, details } from './view/details.js';
import { findItems } from './view/find.js';
import { checkOptions, type Options } from './view/options.js';
import { type Plot, plot, type PlotRequest } from './view/plot.js';
import type { Item } from './view/result.js';
import { type TradeOff, tradeOffs } from './view/trade-offs.js';
import { search, type View } from './view/view.js';

export interface SearchOptions extends Options {
  /** An earlier `search.state` to go on from. */
  state?: State;
  /** What is known from before this visit. Nothing of it applies until `recall()`. */
  memory?: Memory;
}

/** One visitor's search. A call that throws changes nothing. */
export class Search {
  readonly #catalog: Catalog;
  readonly #options: Options;
  readonly #memory: Memory;
  readonly #earlier: State[] = [];
  #state: State;
  #view: View | undefined;

  constructor(catalog: Catalog, { state, memory = {}, ...options }: SearchOptions) {
    if (!(catalog instanceof Catalog)) {
      throw new PrefSearchError(
        'invalid-catalog',
        'createSearch takes a catalog. Give the items to createCatalog first.',
      );
    }
    this.#catalog = catalog;
    this.#memory = memory;
    const checked = checkOptions(catalog, options);
    this.#options = { ...checked, context: { ...checked.context, time: checked.context.time ?? Date.now() } };
    this.#state = state === undefined ? emptyState() : checkState(catalog, state);
  }

  /** Plain JSON with a version. */
  get state(): State {
    return this.#state;
  }

  /** The current view. Once it is asked for, it counts as seen, and strategies learn from what the visitor does next. */
  view(): View {
    return (this.#view ??= search(this.#catalog, this.#state, this.#options));
  }

  prefer(preference: Preference): void {
    const { mode } = this.#options;
    this.#act({ type: 'prefer', preference, mode, shown: mode === 'navigate' ? this.view() : this.#view });
  }

  /** States what a typed text says, as one step, and returns what was understood. */
  type(text: string, wording?: Wording): Understood {
    const understood = understand(this.#catalog, text, wording);
    if (understood.preferences.length > 0)
      this.#act({ type: 'preferAll', preferences: understood.preferences, shown: this.#view });
    return understood;
  }

  /** Puts an item in the basket, or with `false`, takes it out. */
  keep(id: string, kept = true): void {
    this.#act({ type: 'keep', id, kept, shown: this.#view });
  }

  tradeOffs(): TradeOff[] {
    return tradeOffs(this.#catalog, this.#state, this.#options);
  }

  takeTradeOff({ gains, loss }: TradeOff): void {
    this.#act({ type: 'preferAll', preferences: gains, dropping: loss.attribute, shown: this.#view });
  }

  details(ref: ItemRef): Details {
    return details(this.#catalog, this.#state, ref, this.#options);
  }

  plot(request: PlotRequest): Plot {
    return plot(this.#catalog, this.#state, request, this.#options);
  }

  /** Removes one standing preference. */
  remove(preference: Preference): void {
    this.#act({ type: 'remove', preference });
  }

  /** Removes the preferences on an attribute. With none, starts over. */
  clear(attribute?: string): void {
    this.#act({ type: 'clear', attribute });
  }

  /** "Show me others": skips the current suggestions until a preference changes. */
  pass(): void {
    this.#act({ type: 'pass', shown: this.view() });
  }

  /** Chooses an item, as the variant that is on show. */
  choose(id: string): void {
    this.#act({ type: 'choose', id, shown: this.view() });
  }

  rate(rating: Rating): void {
    this.#act({ type: 'rate', rating });
  }

  /** "More like this". With no id, drops the pattern. */
  like(id?: string): void {
    this.#act({ type: 'like', id, shown: this.#view });
  }

  /** Starts from the profile: adds the wishes, the pattern and the weights that follow from `memory`. */
  recall(): void {
    this.#act({ type: 'recall', recollection: recall(this.#catalog, this.#state, this.#memory, this.#options) });
  }

  /** While musts clash, gives up those on these attributes, if they are one of the view's `relaxations`. */
  relax(attributes: readonly string[]): void {
    this.#act({ type: 'relax', attributes });
  }

  /** Shows one page of all items, counted from 1. With no number, goes back to the best matches. */
  page(page?: number): void {
    this.#act({ type: 'page', page });
  }

  /** A few items whose title holds the text. */
  find(text: string): Item[] {
    return findItems(this.#catalog, text, this.#options);
  }

  /** Takes back the last action, if there is one. */
  undo(): void {
    const earlier = this.#earlier.pop();
    if (earlier) this.#moveTo(earlier);
  }

  /** The ways to react to a value, each with the number of items that would then meet everything. */
  critiques(request: CritiqueRequest): Critiques {
    return critiques(this.#catalog, this.#state, request, this.#options);
  }

  /** What the strategy believes that the visitor may want and has not said, the likeliest first. */
  beliefs(): HiddenPreference[] {
    return beliefs(this.#catalog, this.#state, this.#options);
  }

  /** The visit so far, for `learnPrior` and for the memory of later visits. */
  toCase(): Case {
    return caseOf(this.#catalog, this.#state, this.#memory.selections);
  }

  #act(action: Action): void {
    const next = update(this.#catalog, this.#state, action);
    if (next === this.#state) return;
    this.#earlier.push(this.#state);
    this.#moveTo(next);
  }

  #moveTo(state: State): void {
    this.#state = state;
    this.#view = undefined;
  }
}

export function createSearch(catalog: Catalog, options: SearchOptions = {}): Search {
  return new Search(catalog, options);
}

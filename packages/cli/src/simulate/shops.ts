import { type Catalog, emptyState, type Options, search, type Shown, type State, update } from '@pref-search/engine';
import type { Truth } from './truth.js';

const CANDIDATES = 3;

/** One screen of a search, and the screens that follow from it. Each is worked out once, however many visitors reach it. */
export abstract class Screen {
  abstract readonly candidates: number[];
  abstract readonly suggestions: number[];
  readonly #following = new Map<Move, Screen | undefined>();

  /** Nothing follows a preference that the search cannot take. */
  after(move: Move): Screen | undefined {
    if (!this.#following.has(move)) this.#following.set(move, this.follow(move));
    return this.#following.get(move);
  }

  protected abstract follow(move: Move): Screen | undefined;
}

/** Stating a preference, asking for others, or looking again without asking. */
export type Move = number | 'pass' | 'wait';

/** `show` stands in for the engine where a store is to be judged. */
export function critiquing(
  catalog: Catalog,
  truth: Truth,
  options: Options,
  show: (...given: Parameters<typeof search>) => Shown = search,
): Screen {
  class Cycle extends Screen {
    readonly candidates: number[];
    readonly suggestions: number[];
    readonly #shown: Shown;

    constructor(readonly state: State) {
      super();
      this.#shown = show(catalog, state, { ...options, candidates: CANDIDATES });
      this.candidates = this.#shown.candidates.map((ref) => catalog.rowOf(ref));
      this.suggestions = this.#shown.suggestions.map((ref) => catalog.rowOf(ref));
    }

    protected follow(move: Move): Screen {
      const [shown, preference] = [this.#shown, truth.preferences[move as number]];
      const state = update(
        catalog,
        this.state,
        preference ? { type: 'prefer', preference, shown } : { type: 'pass', shown },
      );
      return state === this.state ? this : new Cycle(move === 'wait' ? { ...state, passed: this.state.passed } : state);
    }
  }
  return new Cycle(update(catalog, emptyState(), { type: 'prefer', preference: truth.preferences[0]! }));
}

/** Hard filters, with as many items on a page as critiquing shows. A filter that leaves nothing is taken back. */
export function filtering(catalog: Catalog, truth: Truth, suggestions: number): Screen {
  const size = CANDIDATES + suggestions;
  class Page extends Screen {
    readonly candidates: number[];
    readonly suggestions: number[];

    constructor(
      readonly rows: Uint32Array,
      readonly start: number,
    ) {
      super();
      const byItem = new Map<string, number>();
      for (let at = 0; at < rows.length && byItem.size < start + size; at++) {
        const { id } = catalog.refOf(rows[at]!);
        if (!byItem.has(id)) byItem.set(id, rows[at]!);
      }
      // The top of the list stays in mind while the visitor pages on, as the candidates stay on screen.
      const listed = [...byItem.values()];
      this.candidates = listed.slice(0, CANDIDATES);
      this.suggestions = listed.slice(CANDIDATES + start);
    }

    protected follow(move: Move): Screen | undefined {
      if (typeof move === 'string') return move === 'wait' ? this : new Page(this.rows, this.start + suggestions);
      const rows = this.rows.filter((row) => truth.meets(row, move));
      return rows.length > 0 ? new Page(rows, 0) : undefined;
    }
  }
  const all = new Page(truth.rows, 0);
  return all.after(0) ?? all;
}

import type {
  Action,
  Case,
  CritiqueRequest,
  Critiques,
  Details,
  HiddenPreference,
  ItemRef,
  Plot,
  PlotRequest,
  TradeOff,
  Understood,
  Wording,
  Item,
  Memory,
  Options,
  Preference,
  Recollection,
  ResolvedSchema,
  State,
  View,
  Warning,
} from '@pref-search/engine';

export interface CatalogInfo {
  size: number;
  schema: ResolvedSchema;
  warnings: Warning[];
  /** What the catalog's relative addresses resolve against. */
  base: string;
}

export interface Step {
  state: State;
  view: View;
  case: Case;
  /** Whether the actions changed the state. */
  changed: boolean;
}

/** The elements' only way to the engine. It keeps no visitor state, and all that crosses it is plain JSON. */
export interface Port {
  readonly info: CatalogInfo;
  /** Rejects options, or preferences given as a `filter`, that do not fit the catalog. */
  check(options: Options): Promise<void>;
  /** Splits preferences into those that fit the catalog and those that do not. */
  fit(preferences: readonly Preference[]): Promise<[Preference[], Preference[]]>;
  step(state: State, actions: readonly Action[], options: Options): Promise<Step>;
  recall(state: State, memory: Memory, options: Options): Promise<Recollection>;
  find(text: string, options: Options): Promise<Item[]>;
  understand(text: string, wording: Wording): Promise<Understood>;
  details(state: State, ref: ItemRef, options: Options): Promise<Details>;
  tradeOffs(state: State, options: Options): Promise<TradeOff[]>;
  plot(state: State, request: PlotRequest, options: Options): Promise<Plot>;
  beliefs(state: State, options: Options): Promise<HiddenPreference[]>;
  critiques(state: State, request: CritiqueRequest, options: Options): Promise<Critiques>;
}

/** Puts a question that changes nothing to the engine, about the search as it stands. */
export type Ask = <Answer>(
  question: (port: Port, state: State, options: Options) => Promise<Answer>,
) => Promise<Answer>;

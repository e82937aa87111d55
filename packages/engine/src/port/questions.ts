import type { Catalog } from '../catalog/catalog.js';
import type { ResolvedSchema } from '../catalog/schema.js';
import type { Warning } from '../catalog/warnings.js';
import { type Case, caseOf } from '../learning/case.js';
import { recall } from '../memory/recall.js';
import { sortByFit, sortByPresence, type State } from '../state/state.js';
import { type Action, update } from '../state/update.js';
import type { HostPick, ShortList } from '../strategies/host.js';
import { understand } from '../typing/understand.js';
import { beliefs } from '../view/beliefs.js';
import { critiques } from '../view/critiques.js';
import { details } from '../view/details.js';
import { findItems } from '../view/find.js';
import { checkOptions, type Options } from '../view/options.js';
import { plot } from '../view/plot.js';
import { tradeOffs } from '../view/trade-offs.js';
import { search, type View } from '../view/view.js';

export interface CatalogFacts {
  size: number;
  schema: ResolvedSchema;
  warnings: Warning[];
}

export interface Step {
  state: State;
  view: View;
  case: Case;
  /** Whether the actions changed the state. */
  changed: boolean;
  /** What a host's strategy is to pick from, and how many. */
  offer?: [ShortList, number];
}

/** A host's strategy cannot leave the page. So a step first offers the short list, and is then taken again with the picks. */
export interface HostTurn {
  name?: string;
  picks?: readonly HostPick[];
}

function step(catalog: Catalog, before: State, actions: readonly Action[], options: Options, host?: HostTurn): Step {
  const state = actions.reduce((state, action) => update(catalog, state, action), before);
  let offer: Step['offer'];
  const suggest = (...given: [ShortList, number]) => host!.picks ?? ((offer = given), []);
  const view = search(catalog, state, host ? { ...options, strategy: { name: host.name, suggest } } : options);
  return { state, view, case: caseOf(catalog, state), changed: state !== before, offer };
}

/** All that the elements ask of a catalog. Nothing is kept between questions, and all that goes in or out is plain JSON. */
export const questions = {
  facts: ({ size, schema, warnings }: Catalog): CatalogFacts => ({ size, schema, warnings }),
  check: (catalog: Catalog, options: Options): void => void checkOptions(catalog, options),
  fit: sortByFit,
  present: sortByPresence,
  step,
  recall,
  find: findItems,
  understand,
  details,
  tradeOffs,
  plot,
  beliefs,
  critiques,
};

export type Question = keyof typeof questions;

/** The questions, put to a catalog wherever it is. */
export type Engine = {
  [Name in Question]: (typeof questions)[Name] extends (catalog: Catalog, ...args: infer Args) => infer Answer
    ? (...args: Args) => Promise<Answer>
    : never;
};

import type { Catalog } from '../catalog/catalog.js';
import { inContext, isContextual } from '../context/context.js';
import { isMust } from '../preferences/preference.js';
import { nextStop } from '../ranking/navigation.js';
import { apartFrom, rank, type Ranking } from '../ranking/ranking.js';
import { type RowList, rowsMeeting } from '../ranking/row-lists.js';
import { meets, type Term } from '../ranking/terms.js';
import type { State } from '../state/state.js';
import { fromHost } from '../strategies/host.js';
import { strategies } from '../strategies/index.js';
import type { Round, Strategy } from '../suggesting/strategy.js';
import type { CheckedOptions } from './options.js';

export function strategyOf({ strategy }: CheckedOptions): Strategy {
  return typeof strategy === 'string' ? strategies[strategy] : fromHost(strategy);
}

/** The state as far as a mode heeds it. Navigation forgets each critique once the next is made. */
export function heeded(state: State, { mode }: CheckedOptions): State {
  return mode === 'navigate' ? { ...state, preferences: state.preferences.slice(-1), page: undefined } : state;
}

export function roundOf(unplaced: Catalog, state: State, options: CheckedOptions): Round {
  const catalog = inContext(unplaced, options.context);
  const navigates = options.mode === 'navigate';
  const ranking = rank(catalog, heeded(state, options), options, navigates ? 1 : options.candidates);
  if (navigates) ranking.candidates = nextStop(ranking);
  const passed = state.passed.flatMap((id) => catalog.findRow({ id }) ?? []);
  const pool = apartFrom(catalog, worthALook(ranking), [...ranking.candidates, ...passed]);
  return { ...ranking, prior: options.prior, passed, pool };
}

/** No lipstick for someone who wants a laptop, and no place that may be closed for someone who needs one that is open. */
function worthALook({ catalog, terms, available, candidates: [best] }: Ranking): RowList {
  const isEssential = ({ attribute, preference }: Term) =>
    attribute.name === catalog.schema.kind || (isContextual(attribute) && isMust(preference));
  return rowsMeeting(
    available,
    terms.filter((term) => isEssential(term) && best !== undefined && meets(term, best)),
  );
}

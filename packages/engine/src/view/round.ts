import type { Catalog } from '../catalog/catalog.js';
import { inContext, isContextual } from '../context/context.js';
import { isMust } from '../preferences/preference.js';
import { nextStop } from '../ranking/navigation.js';
import { rank, type Ranking } from '../ranking/ranking.js';
import type { Selection } from '../ranking/selection.js';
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

export function rankingOf(unplaced: Catalog, state: State, options: CheckedOptions): Ranking {
  const navigates = options.mode === 'navigate';
  const ranking = rank(
    inContext(unplaced, options.context),
    heeded(state, options),
    options,
    navigates ? 1 : options.candidates,
  );
  return navigates ? { ...ranking, candidates: nextStop(ranking) } : ranking;
}

export function roundOf(ranking: Ranking, { prior }: CheckedOptions): Round {
  const passed = ranking.state.passed.flatMap((id) => ranking.catalog.findRow({ id }) ?? []);
  const pool = worthALook(ranking).apartFrom([...ranking.candidates, ...passed]);
  return { ...ranking, prior, passed, pool: pool.shortList(ranking) };
}

/** No lipstick for someone who wants a laptop, and no place that may be closed for someone who needs one that is open. */
function worthALook({ catalog, terms, available, candidates: [best] }: Ranking): Selection {
  const isEssential = ({ attribute, preference }: Term) =>
    attribute.name === catalog.schema.kind || (isContextual(attribute) && isMust(preference));
  return available.where(terms.filter((term) => isEssential(term) && best !== undefined && meets(term, best)));
}

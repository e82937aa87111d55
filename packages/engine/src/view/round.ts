import type { Catalog } from '../catalog/catalog.js';
import { inContext } from '../context/context.js';
import { apartFrom, rank, type Ranking } from '../ranking/ranking.js';
import { type RowList, rowsMeeting } from '../ranking/row-lists.js';
import { meets } from '../ranking/terms.js';
import type { State } from '../state/state.js';
import { fromHost } from '../strategies/host.js';
import { strategies } from '../strategies/index.js';
import type { Round, Strategy } from '../suggesting/strategy.js';
import type { CheckedOptions } from './options.js';

export function strategyOf({ strategy }: CheckedOptions): Strategy {
  return typeof strategy === 'string' ? strategies[strategy] : fromHost(strategy);
}

export function roundOf(unplaced: Catalog, state: State, options: CheckedOptions): Round {
  const catalog = inContext(unplaced, options.context);
  const ranking = rank(catalog, state, options, options.candidates);
  const passed = state.passed.flatMap((id) => catalog.findRow({ id }) ?? []);
  const pool = apartFrom(catalog, ofTheKind(ranking), [...ranking.candidates, ...passed]);
  return { ...ranking, prior: options.prior, passed, pool };
}

/** To someone who wants a laptop, no lipstick is worth a look. */
function ofTheKind({ catalog, wishes, available, candidates: [best] }: Ranking): RowList {
  const asked = wishes.filter(
    (wish) => wish.attribute.name === catalog.schema.kind && best !== undefined && meets(wish, best),
  );
  return rowsMeeting(available, asked);
}

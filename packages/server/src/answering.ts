import { type Action, type Catalog, type Options, type State, update } from '@pref-search/engine';
import { answer, type Call } from '@pref-search/engine/port';
import { checkReach } from './requests.js';

/** The engine's answer to a checked call. */
export function answerWithinLimits(catalog: Catalog, call: Call): unknown {
  if (call.name === 'step') {
    const [before, actions, options] = call.args as [State, Action[], Options];
    checkReach(
      actions.reduce((state, action) => update(catalog, state, action), before),
      options,
      catalog,
    );
  }
  return answer(catalog, call);
}

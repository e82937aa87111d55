import type { Catalog } from '../catalog/catalog.js';
import { inContext } from '../context/context.js';
import type { Preference } from '../preferences/preference.js';
import type { State } from '../state/state.js';
import { slotPreference } from '../suggesting/hidden.js';
import { checkOptions, type Options } from './options.js';
import { heeded, strategyOf } from './round.js';

/** A preference that the visitor has not stated, and the chance that they hold it. A bound stands for its whole bin. */
export interface HiddenPreference {
  preference: Preference;
  chance: number;
}

/** What the strategy believes of the visitor, the likeliest first. Empty for a strategy that holds no beliefs. */
export function beliefs(catalog: Catalog, state: State, options: Options = {}): HiddenPreference[] {
  const checked = checkOptions(catalog, options);
  const visit = { catalog: inContext(catalog, checked.context), state: heeded(state, checked), prior: checked.prior };
  return (strategyOf(checked).beliefs?.(visit) ?? [])
    .flatMap(({ attribute, chances }) =>
      Array.from(chances, (chance, slot) => ({ preference: slotPreference(attribute, slot), chance })),
    )
    .filter(({ chance }) => chance > 0)
    .sort((a, b) => b.chance - a.chance);
}

import type { Difference, Suggestion } from '@pref-search/engine';
import type { Snapshot } from '../shared/context.js';
import { capitalize } from '../words/formats.js';

const MOST_DRAWBACKS = 2;

/** A reason as a gain on the best match, or as the wish itself where there is no such gain to measure. */
export function reasonText({ words, started }: Snapshot, suggestion: Suggestion, place: number): string {
  const [reason, gain] = [suggestion.reasons[place]!, suggestion.gains[place]!];
  const gainsOnBest = started && (gain.by ?? 0) * (reason.op === 'atLeast' ? 1 : -1) > 0;
  return gainsOnBest ? capitalize(words.difference(gain, suggestion)) : words.preference(reason);
}

/** "for $6,000 more, but 12 years older". Empty on the first screen, which has no best match. */
export function priceText(search: Snapshot, suggestion: Suggestion): string {
  const { words, started } = search;
  if (!started) return '';
  const money = suggestion.price.find(({ attribute, by = 0 }) => attribute === words.price && by > 0);
  const payment = money ?? savingOf(search, suggestion);
  const drawbacks = suggestion.price.filter((one) => one !== money).map((one) => words.difference(one, suggestion));
  const further = drawbacks.length - MOST_DRAWBACKS;
  if (further > 0) drawbacks.splice(MOST_DRAWBACKS, further, words.say.furtherDrawbacks(words.format.number(further)));
  const parts = [
    payment && words.say.forPrice(words.difference(payment, suggestion)),
    drawbacks.length > 0 && words.say.but(words.format.list(drawbacks)),
  ];
  return parts.filter(Boolean).join(', ') || words.say.noDrawback;
}

/** How much less it costs than the best match, unless a reason or a drawback already speaks of that. */
function savingOf({ words: { price }, view }: Snapshot, suggestion: Suggestion): Difference | undefined {
  if (!price || [...suggestion.reasons, ...suggestion.price].some(({ attribute }) => attribute === price)) return;
  const [own, best] = [suggestion.values[price], view.candidates[0]!.values[price]];
  return typeof own === 'number' && typeof best === 'number' && own < best
    ? { attribute: price, by: own - best }
    : undefined;
}

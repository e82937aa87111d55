import { isRecord, PrefSearchError, quote } from '../errors.js';
import { checkPreferences, type Preference } from '../preferences/preference.js';
import { bestRows, compareRows } from '../ranking/best.js';
import { meets, testsOf } from '../ranking/terms.js';
import { explainer } from '../suggesting/offers.js';
import { SHORT_LIST, slotLeaders } from '../suggesting/short-list.js';
import type { Round, Strategy, Suggested } from '../suggesting/strategy.js';
import { type Result, resultOf } from '../view/result.js';

const MOST_ITEMS = 2000;

/** What a host's strategy picks from, as plain JSON. */
export interface ShortList {
  preferences: Preference[];
  candidates: Result[];
  /** Best first: the 200 best items that may be suggested, and the best three for each value or bin. */
  items: Result[];
}

/** An item of the short list, or its id. `score` and `reasons` are worked out where they are left out. */
export type HostPick = string | { id: string; variantIndex?: number; score?: number; reasons?: Preference[] };

/** A host's own way to pick suggestions. */
export interface HostStrategy {
  name?: string;
  suggest(list: ShortList, count: number): readonly HostPick[];
}

function refuser({ name = 'own' }: HostStrategy): (fault: string, cause?: unknown) => never {
  return (fault, cause) => {
    throw new PrefSearchError('strategy-failed', `The strategy ${quote(name)} ${fault}.`, { cause });
  };
}

/** The host's picks, without whatever else the objects that it returned hold. */
export function askHost(host: HostStrategy, list: ShortList, count: number): Exclude<HostPick, string>[] {
  let picks: unknown;
  try {
    picks = host.suggest(list, count);
  } catch (cause) {
    refuser(host)(`threw: ${cause instanceof Error ? cause.message : quote(cause)}`, cause);
  }
  if (!Array.isArray(picks)) return refuser(host)(`returned ${quote(picks)}. Return a list of items or ids, at once`);
  return picks.map((pick) => {
    const { id, variantIndex, score, reasons } = (isRecord(pick) ? pick : { id: pick }) as Exclude<HostPick, string>;
    return { id, variantIndex, score, reasons };
  });
}

export function fromHost(host: HostStrategy): Strategy {
  const refuse = refuser(host);

  function suggest(round: Round, count: number): Suggested[] {
    const { catalog, state, candidates } = round;
    const rows = shortListOf(round);
    const results = (of: number[]) => of.map((row) => resultOf(round, row));
    const picks = askHost(
      host,
      { preferences: [...state.preferences], candidates: results(candidates), items: results(rows) },
      count,
    );

    const explain = explainer(round);
    const byId = new Map<string, Suggested>();
    for (const { id, variantIndex, score, reasons } of picks) {
      if (byId.size === count) break;
      const row =
        rows.find((one) => {
          const ref = catalog.refOf(one);
          return ref.id === String(id) && (variantIndex ?? ref.variantIndex) === ref.variantIndex;
        }) ?? refuse(`picked ${quote(id)}. Pick from the "items" that it is given`);
      const suggested = explain(row);
      if (score !== undefined)
        suggested.score =
          score >= 0 && score <= 1 ? Number(score) : refuse(`gave the score ${quote(score)}. Give 0 to 1`);
      if (reasons) suggested.reasons = checkPreferences(catalog, reasons, 'A list of reasons');
      const untrue = testsOf(catalog, suggested.reasons).find((term) => !meets(term, row));
      if (untrue) refuse(`gave ${quote(id)} a reason on "${untrue.attribute.name}" that the item does not meet`);
      if (!byId.has(String(id))) byId.set(String(id), suggested);
    }
    return [...byId.values()];
  }
  return { name: host.name ?? 'own', suggest };
}

function shortListOf({ catalog, order, pool }: Round): number[] {
  const leaders = catalog.attributes.flatMap(slotLeaders(order, pool)).flat();
  return [...new Set([...bestRows(order, pool, SHORT_LIST.best), ...leaders])]
    .sort((a, b) => compareRows(order, a, b))
    .slice(0, MOST_ITEMS);
}

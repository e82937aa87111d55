import { type Catalog, type Options, PrefSearchError, type Prior, type State } from '@pref-search/engine';
import type { Call, Question } from '@pref-search/engine/port';
import { checkState, isListOf, isRecord, isRef, isText, PAGE_SIZE, quote } from '@pref-search/engine/store';
import type { StoreRequest } from './store.js';

export const LIMITS = {
  /** In a search, and in a filter. */
  preferences: 50,
  /** In one preference. */
  values: 200,
  /** Candidates, and suggestions. */
  pageSize: 48,
  /** The place of the last item that paging can reach. */
  depth: 9600,
  passed: 600,
  /** Of a text to look for. */
  characters: 300,
};

type Check = (given: unknown, catalog: Catalog, prior: Prior | undefined) => unknown;

function refuse(given: unknown, expected: string): never {
  // Objects are not quoted: one may hold a position.
  throw new PrefSearchError(
    'invalid-request',
    `The request has ${isText(given) ? 'a text' : quote(typeof given)} where ${expected} belongs. See /openapi.json.`,
  );
}

function limit(count: number, most: number, what: string): void {
  if (count > most) throw new PrefSearchError('too-large', `This server takes at most ${most} ${what}. Ask for fewer.`);
}

const shaped = (accepts: (given: unknown) => boolean, expected: string) => (given: unknown) =>
  accepts(given) ? given : refuse(given, expected);
const optional = (accepts: (given: unknown) => boolean) => (given: unknown) => given === undefined || accepts(given);
const record = (given: unknown, expected: string) => shaped(isRecord, expected)(given) as Record<string, unknown>;
const isId = (given: unknown) => isText(given) || typeof given === 'number';
const isTexts = (given: unknown) => isRecord(given) && Object.values(given).every(isText);

function list(given: unknown, most: number, what: string): unknown[] {
  if (!Array.isArray(given)) refuse(given, `a list of ${what}`);
  limit(given.length, most, what);
  return given;
}

function preferences(given: unknown): unknown[] {
  const all = list(given, LIMITS.preferences, 'preferences');
  for (const one of all)
    if (isRecord(one) && Array.isArray(one.value)) limit(one.value.length, LIMITS.values, 'values in a preference');
  return all;
}

function shown(given: unknown): void {
  const { candidates, suggestions } = record(given, 'what was shown');
  for (const refs of [candidates, suggestions])
    shaped(isListOf(isRef), 'a list of items')(list(refs, LIMITS.pageSize, 'items on show'));
}

function typed(given: unknown): unknown {
  if (!isText(given)) refuse(given, 'a text');
  limit(given.length, LIMITS.characters, 'characters');
  return given;
}

function state(given: unknown, catalog: Catalog): State {
  preferences(record(given, 'a state').preferences);
  const checked = checkState(catalog, given);
  checked.evidence.forEach(shown);
  limit(checked.passed.length, LIMITS.passed, 'suggestions that were passed over');
  limit(checked.kept?.length ?? 0, LIMITS.pageSize, 'kept items');
  return checked;
}

const options: Check = (given = {}, _, prior) => {
  const own = record(given, 'the options') as Options;
  for (const count of [own.candidates, own.suggestions]) limit(Number(count), LIMITS.pageSize, 'items on a page');
  if (own.filter !== undefined) preferences(own.filter);
  return { ...own, prior: prior ?? own.prior };
};

function action(given: unknown): unknown {
  const own = record(given, 'an action');
  shaped(optional(isId), 'an id')(own.id);
  if (own.shown !== undefined) shown(own.shown);
  if (own.type === 'prefer') record(preferences([own.preference])[0], 'a preference');
  if (own.type === 'preferAll' || own.type === 'restore') preferences(own.preferences);
  if (own.type === 'relax') list(own.attributes, LIMITS.preferences, 'attributes');
  if (own.type === 'recall') preferences(record(own.recollection, 'a recollection').defaults);
  return own;
}

const isMenu = (given: unknown) =>
  isRecord(given) &&
  isText(given.attribute) &&
  optional(isRef)(given.item) &&
  optional(isText)(given.query) &&
  [given.editing, given.typed].every(optional(isRecord));
const isPlot = (given: unknown) =>
  isRecord(given) &&
  isText(given.x) &&
  isText(given.y) &&
  isListOf(isRef)(list(given.marked ?? [], 2 * LIMITS.pageSize, 'marked items'));
const isWording = (given: unknown) =>
  isRecord(given) &&
  optional(isLocale)(given.locale) &&
  [given.keywords, given.labels, given.values].every(optional(isTexts));
const isHostTurn = (given: unknown) =>
  isRecord(given) &&
  optional(isText)(given.name) &&
  list(given.picks ?? [], 2000, 'picks').every((pick) => isRecord(pick) && isId(pick.id));

function isLocale(given: unknown): boolean {
  try {
    return isText(given) && Intl.getCanonicalLocales(given).length === 1;
  } catch {
    return false;
  }
}

/** By name, how each argument is checked and what it is called. The engine checks the rest, as it does in a page. */
export const ARGUMENTS: Record<Question, Record<string, Check>> = {
  facts: {},
  check: { Options: options },
  fit: { Preferences: preferences },
  present: { Preferences: preferences },
  step: {
    State: state,
    Actions: (given) => list(given, 2 * LIMITS.preferences, 'actions').map(action),
    Options: options,
    HostTurn: shaped(optional(isHostTurn), "a host's picks"),
  },
  recall: { State: state, Memory: shaped(isRecord, 'a memory'), Options: options },
  find: { Text: typed, Options: options },
  understand: { Text: typed, Wording: shaped(optional(isWording), 'a wording') },
  details: { State: state, ItemRef: shaped(isRef, 'an item'), Options: options },
  tradeOffs: { State: state, Options: options },
  plot: { State: state, PlotRequest: shaped(isPlot, 'two attributes'), Options: options },
  beliefs: { State: state, Options: options },
  critiques: { State: state, CritiqueRequest: shaped(isMenu, 'an attribute and an item'), Options: options },
};

/** The call that a request stands for, if it is for this edition, well formed and within the limits. */
export function callIn(request: StoreRequest, catalog: Catalog, edition: string, prior: Prior | undefined): Call {
  if (!Object.hasOwn(ARGUMENTS, request.name))
    throw new PrefSearchError('invalid-request', `There is no question ${quote(request.name)}. See /openapi.json.`);
  if ((request.edition ?? edition) !== edition)
    throw new PrefSearchError('catalog-changed', 'The catalog has changed. Ask for its facts again.');
  const name = request.name as Question;
  return {
    name,
    args: Object.values(ARGUMENTS[name]).map((check, at) => check(request.args[at] ?? undefined, catalog, prior)),
  };
}

/** Actions can take a state past the limits, so a step is held to them before its view is worked out. */
export function checkReach(given: State, { candidates = 0 }: Options, catalog: Catalog): void {
  const { page = 1 } = state(given, catalog);
  limit(page * Math.max(PAGE_SIZE, candidates), LIMITS.depth, 'items to page through');
}

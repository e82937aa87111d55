export type { Catalog, ItemRef } from './catalog/catalog.js';
export { createCatalog, readCatalog } from './catalog/create-catalog.js';
export { fold } from './catalog/fold.js';
export {
  type AttributeSchema,
  hasScale,
  isPrice,
  type ResolvedAttribute,
  type ResolvedSchema,
  type Schema,
  type Value,
} from './catalog/schema.js';
export type { Warning } from './catalog/warnings.js';
export type { Context } from './context/context.js';
export type { Opening } from './context/opening.js';
export type { Point } from './context/points.js';
export { createSearch, type Search, type SearchOptions } from './create-search.js';
export { type ErrorCode, PrefSearchError } from './errors.js';
export { audit } from './inference/audit.js';
export { parseJson } from './json.js';
export { type Case, caseOf, checkCase, checkCases, keyOfPreference, statedIn } from './learning/case.js';
export { learnPrior } from './learning/learn-prior.js';
export type { Prior } from './learning/prior.js';
export { type Memory, recall, type Recollection } from './memory/recall.js';
export {
  checkPreferenceShape,
  isOnAColumn,
  type Op,
  type Preference,
  type Strength,
} from './preferences/preference.js';
export type { Relaxation } from './ranking/musts.js';
export { emptyState, type Rating, type Shown, sortByFit, sortByPresence, type State } from './state/state.js';
export { type Action, MOST_KEPT, update } from './state/update.js';
export type { HostPick, HostStrategy, ShortList } from './strategies/host.js';
export { type StrategyName, strategyNames } from './strategies/index.js';
export { beliefs, type HiddenPreference } from './view/beliefs.js';
export { type Costs, costsOf } from './view/costs.js';
export { type Choice, type CritiqueRequest, type Critiques, critiques } from './view/critiques.js';
export { LONGEST_TYPED, understand, type Understood } from './typing/understand.js';
export type { Wording } from './typing/vocabulary.js';
export { type Details, details } from './view/details.js';
export { type Plot, plot, type PlotPoint, type PlotRequest } from './view/plot.js';
export { type TradeOff, tradeOffs } from './view/trade-offs.js';
export { findItems } from './view/find.js';
export type { Bar, Histogram } from './view/histogram.js';
export { checkOptions, type Options } from './view/options.js';
export { type Difference, type Item, itemAt, type Miss, type Result, type Suggestion } from './view/result.js';
export { search, type View } from './view/view.js';

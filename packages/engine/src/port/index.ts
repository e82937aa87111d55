export { askHost } from '../strategies/host.js';
export { answer, type Call, engineOver, type Reply, replyTo, valueIn } from './calls.js';
export { type CatalogFacts, type Engine, type HostTurn, type Question, type Step } from './questions.js';
export { type Endpoint, answerAt, callsTo } from './thread.js';

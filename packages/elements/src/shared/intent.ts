import type { Action } from '@pref-search/engine';
import type { OpenCritique } from './context.js';

export type Intent =
  | Action
  | { type: 'undo' }
  | { type: 'profile' }
  | { type: 'submit' }
  | { type: 'near'; attribute: string }
  | { type: 'critique'; critique?: OpenCritique };

/** How a part asks the `<pref-search>` around it for a change. It goes no further than that element. */
export class IntentEvent extends Event {
  static readonly type = 'pref-intent';
  constructor(readonly intent: Intent) {
    super(IntentEvent.type, { bubbles: true, composed: true });
  }
}

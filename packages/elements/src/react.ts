import { createComponent, type EventName } from '@lit/react';
import * as react from 'react';
import * as elements from './index.js';

type EventOf<Name extends keyof elements.PrefEvents> = EventName<elements.PrefEvents[Name]>;

const events = {
  onPrefChange: 'pref-change' as EventOf<'pref-change'>,
  onPrefChoose: 'pref-choose' as EventOf<'pref-choose'>,
  onPrefCase: 'pref-case' as EventOf<'pref-case'>,
  onPrefError: 'pref-error' as EventOf<'pref-error'>,
};

type Search = elements.PrefSearch;
type Method = { [Key in keyof Search]-?: Search[Key] extends (...given: never) => unknown ? Key : never }[keyof Search];
type LitMember = keyof elements.PrefChips;
/** The properties that a host sets. Methods and what is only read are reached through `ref`. */
type Settings = Partial<Omit<Search, LitMember | Method | 'view' | 'info'>>;
type Listeners = { [Prop in keyof typeof events]?: (event: (typeof events)[Prop]['__eventType']) => void };

export type PrefSearchProps = react.HTMLAttributes<Search> & Settings & Listeners;

type Component<Element, Props = react.HTMLAttributes<Element>> = react.ForwardRefExoticComponent<
  Props & react.RefAttributes<Element>
>;

function wrap<Element extends HTMLElement>(tagName: string, elementClass: new () => Element): Component<Element> {
  return createComponent({ react, tagName, elementClass }) as Component<Element>;
}

const Bare = createComponent({ react, tagName: 'pref-search', elementClass: elements.PrefSearch, events });

/** `<pref-search>`, with its properties and events as props. */
export const PrefSearch: Component<Search, PrefSearchProps> = react.forwardRef<Search, PrefSearchProps>(
  function PrefSearch(props, ref) {
    // A prop written in place is a new object at each render. Set as it is, it would bring a new view, and with a
    // listener that sets state, another render without end.
    const committed = react.useRef<Record<string, unknown>>({});
    const steady: Record<string, unknown> = { ...props };
    for (const [name, before] of Object.entries(committed.current))
      if (name !== 'children' && name in steady && isSame(before, steady[name])) steady[name] = before;
    react.useEffect(() => void (committed.current = steady));
    return react.createElement(Bare, { ...steady, ref });
  },
);

export const PrefInput = wrap('pref-input', elements.PrefInput);
export const PrefForm = wrap('pref-form', elements.PrefForm);
export const PrefSummary = wrap('pref-summary', elements.PrefSummary);
export const PrefChips = wrap('pref-chips', elements.PrefChips);
export const PrefStart = wrap('pref-start', elements.PrefStart);
export const PrefCandidates = wrap('pref-candidates', elements.PrefCandidates);
export const SuggestionList = wrap('suggestion-list', elements.SuggestionList);
export const PrefTradeOffs = wrap('pref-trade-offs', elements.PrefTradeOffs);
export const PrefBasket = wrap('pref-basket', elements.PrefBasket);
export const PrefPlot = wrap('pref-plot', elements.PrefPlot);
export const CritiqueMenu = wrap('critique-menu', elements.CritiqueMenu);
export const PrefProfile = wrap('pref-profile', elements.PrefProfile);

/** Lists and plain objects by what they hold, anything else by identity. */
function isSame(a: unknown, b: unknown): boolean {
  if (Object.is(a, b)) return true;
  if (!isPlain(a) || !isPlain(b) || Array.isArray(a) !== Array.isArray(b)) return false;
  const [keys, others] = [Object.keys(a), Object.keys(b)];
  // The order counts, since that of a schema's attributes is the order on screen.
  return keys.length === others.length && keys.every((key, at) => key === others[at] && isSame(a[key], b[key]));
}

function isPlain(value: unknown): value is Record<string, unknown> {
  return Array.isArray(value) || (value instanceof Object && Object.getPrototypeOf(value) === Object.prototype);
}

type Tag = Extract<keyof HTMLElementTagNameMap, `pref-${string}` | 'suggestion-list' | 'critique-menu'>;
type TagListeners = { [Name in keyof elements.PrefEvents as `on${Name}`]?: (event: elements.PrefEvents[Name]) => void };
type Tags = {
  [Name in Tag]: react.DetailedHTMLProps<
    react.HTMLAttributes<HTMLElementTagNameMap[Name]>,
    HTMLElementTagNameMap[Name]
  > &
    (Name extends 'pref-search' ? Settings & TagListeners : unknown);
};

// React 19 also takes the tags as they are.
declare module 'react' {
  // eslint-disable-next-line @typescript-eslint/no-namespace -- Merging is the only way to add tags.
  namespace JSX {
    // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- As above.
    interface IntrinsicElements extends Tags {}
  }
}

import { parseJson } from '@pref-search/engine';
import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { checkMessages, Language, type Messages } from '../words/language.js';

const TRANSLATED = ['ar', 'de', 'es', 'fr', 'it', 'ja', 'pt'];

declare global {
  /** Each language file adds itself here. */
  var prefSearchLanguages: Record<string, Messages> | undefined;
}

/** Language files lie beside the script. A module has no `currentScript`, and a bundler imports them itself. */
const ownAddress =
  globalThis.document &&
  ((document.currentScript ?? document.querySelector('script[src*="pref-search.js"]')) as HTMLScriptElement | null)
    ?.src;
const loads = new Map<string, Promise<unknown>>();

/** As a script, since that needs no CORS header. If it fails, the texts stay English. */
function load(code: string): Promise<unknown> {
  if (!loads.has(code)) {
    const script = Object.assign(document.createElement('script'), {
      src: new URL(`languages/${code}.js`, ownAddress).href,
    });
    loads.set(code, new Promise((settle) => (script.onload = script.onerror = settle)));
    document.head.append(script);
  }
  return loads.get(code)!;
}

/** Follows the `lang` around the host, and the host's `messages`. */
export class LanguageController implements ReactiveController {
  current = new Language('en');
  readonly #host: ReactiveControllerHost & Element & { messages?: string | Messages };
  readonly #changed: () => void;
  readonly #report: (error: unknown) => void;
  readonly #observer = new MutationObserver(() => this.#host.requestUpdate());
  #setting: unknown;
  #own: Messages = {};

  constructor(host: ReactiveControllerHost & Element, changed: () => void, report: (error: unknown) => void) {
    [this.#host, this.#changed, this.#report] = [host, changed, report];
    host.addController(this);
  }

  hostConnected(): void {
    for (const element of [document.documentElement, this.#host])
      this.#observer.observe(element, { attributeFilter: ['lang'] });
  }

  hostDisconnected(): void {
    this.#observer.disconnect();
  }

  hostUpdate(): void {
    const locale = languageOf(this.#host);
    const code = locale.split('-')[0]!;
    const pack = globalThis.prefSearchLanguages?.[code];
    const isNew = locale !== this.current.locale;
    if (isNew && !pack && ownAddress && TRANSLATED.includes(code))
      void load(code).then(() => this.#host.requestUpdate());
    const own = this.#readOwn();
    if (!isNew && (!pack || pack === this.current.pack) && own === this.current.own) return;
    this.current = new Language(locale, pack, own);
    this.#changed();
  }

  #readOwn(): Messages {
    const setting = this.#host.messages || undefined;
    if (setting === this.#setting) return this.#own;
    this.#setting = setting;
    try {
      this.#own = checkMessages(typeof setting === 'string' ? parseJson(setting, '"messages"') : (setting ?? {}));
    } catch (error) {
      this.#report(error);
    }
    return this.#own;
  }
}

/** The language that the page declares for an element, through any shadow roots. English if none is valid. */
function languageOf(element: Element): string {
  const declared = element.closest('[lang]')?.getAttribute('lang');
  const { host } = element.getRootNode() as Partial<ShadowRoot>;
  if (!declared) return host ? languageOf(host) : 'en';
  try {
    return Intl.getCanonicalLocales(declared.replace('_', '-'))[0]!;
  } catch {
    return 'en';
  }
}

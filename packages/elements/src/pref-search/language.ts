import { parseJson } from '@pref-search/engine';
import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { ownScript, trusted } from '../shared/own-script.js';
import { checkMessages, Language, type Messages } from '../words/language.js';

const TRANSLATED = ['ar', 'de', 'es', 'fr', 'it', 'ja', 'pt'];

declare global {
  /** Each language file adds itself here. */
  var prefSearchLanguages: Record<string, Messages> | undefined;
}

const loads = new Map<string, Promise<unknown>>();

/** From beside the script, and as a script, since that needs no CORS header. If it fails, the texts stay English. */
function load(code: string): Promise<unknown> {
  const loading = (settle: (event: unknown) => void) => {
    const src = trusted(new URL(`languages/${code}.js`, ownScript).href);
    document.head.append(Object.assign(document.createElement('script'), { src, onload: settle, onerror: settle }));
  };
  if (!loads.has(code))
    loads.set(
      code,
      new Promise(loading).catch(() => undefined),
    );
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
    if (isNew && !pack && ownScript && TRANSLATED.includes(code))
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

/** The language that the page declares for an element, through any shadow roots. English if none is valid. */
export function languageOf(element: Element): string {
  const declared = element.closest('[lang]')?.getAttribute('lang');
  const { host } = element.getRootNode() as Partial<ShadowRoot>;
  if (!declared) return host ? languageOf(host) : 'en';
  try {
    return Intl.getCanonicalLocales(declared.replace('_', '-'))[0]!;
  } catch {
    return 'en';
  }
}

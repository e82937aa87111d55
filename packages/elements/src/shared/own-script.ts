const tag = globalThis.document && (document.currentScript ?? document.querySelector('script[src*="pref-search.js"]'));

/** The script's own address. A module has no `currentScript`, so its tag is found by the file's name. */
export const ownScript: string | undefined = (tag as HTMLScriptElement | null | undefined)?.src || undefined;

interface Policies {
  createPolicy(
    name: string,
    rules: { createScriptURL(address: string): string },
  ): { createScriptURL(address: string): string };
}
let policy: ReturnType<Policies['createPolicy']> | undefined;

/** An address made from the script's own, as a page with Trusted Types needs it. Throws if the page forbids the policy. */
export function trusted(address: string): string {
  const { trustedTypes } = globalThis as { trustedTypes?: Policies };
  policy ??= trustedTypes?.createPolicy('pref-search', { createScriptURL: String });
  return policy?.createScriptURL(address) ?? address;
}

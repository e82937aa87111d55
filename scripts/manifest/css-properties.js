import { readFileSync } from 'node:fs';

const SOURCE = new URL('../../packages/elements/src/pref-search/variable-styles.ts', import.meta.url);
const COMMENTED_VARIABLE = /\/\* (.+) \*\/\s+[\w-]+: var\((--pref-[\w-]+)(?:, (.+))?\);/g;

/** The public variables, each described by the comment above it. A default that is worked out from others is left out. */
export function cssProperties() {
  return [...readFileSync(SOURCE, 'utf8').matchAll(COMMENTED_VARIABLE)].map(([, description, name, fallback]) => ({
    name,
    description,
    ...(fallback && !fallback.includes('var(') && { default: fallback }),
  }));
}

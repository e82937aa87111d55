/** A catalog's address resolved against the catalog's own, or nothing if it could run a script. */
export function safeAddress(address: string | undefined, base: string, use: 'link' | 'image'): string | undefined {
  if (address === undefined || !URL.canParse(address, base)) return undefined;
  const { href } = new URL(address, base);
  return (use === 'link' ? /^(https?|mailto|tel):/ : /^(https?:|blob:|data:image\/)/).test(href) ? href : undefined;
}

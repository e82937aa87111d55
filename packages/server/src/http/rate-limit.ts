const WINDOW_MS = 60_000;

/** Counts each client's requests in the present minute. Gives the seconds to wait, or 0 for a request that may pass. */
export function rateLimiter(perMinute: number): (address: string) => number {
  let [counts, ends] = [new Map<string, number>(), 0];
  return (address) => {
    const now = performance.now();
    if (now >= ends) [counts, ends] = [new Map(), now + WINDOW_MS];
    const client = clientAt(address);
    counts.set(client, (counts.get(client) ?? 0) + 1);
    return perMinute > 0 && counts.get(client)! > perMinute ? Math.ceil((ends - now) / 1000) : 0;
  };
}

/** One IPv6 subscriber has a whole /64 to pick addresses from. */
function clientAt(address: string): string {
  if (!address.includes(':') || address.includes('.')) return address;
  const [start = [], end = []] = address.split('::').map((part) => (part ? part.split(':') : []));
  return [...start, ...Array<string>(Math.max(0, 8 - start.length - end.length)).fill('0'), ...end]
    .slice(0, 4)
    .join(':');
}

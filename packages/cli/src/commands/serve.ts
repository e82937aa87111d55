import { once } from 'node:events';
import { createServer } from 'node:http';
import { setFlagsFromString } from 'node:v8';
import { parseJson, type Preference, type Prior } from '@pref-search/engine';
import type { Store } from '@pref-search/server';
import type { Command } from 'commander';
import { clientOptions, nameFlag, opensearchFlag } from '../cluster-flags.js';
import { catalogCommand, type CatalogFlags, readText } from '../files.js';
import { wholeNumber } from '../flags.js';
import { listen, stopSignal } from '../listen.js';
import { plural, printable, printWarnings } from '../terminal.js';

/** How long requests that are under way get to finish, and how long one may take to arrive. */
const GRACE_MS = 10_000;

interface Flags extends CatalogFlags {
  port: number;
  host: string;
  allowOrigin?: string[];
  filter?: string;
  prior?: string;
  rateLimit: number;
  proxies: number;
  opensearch?: string;
  name: string;
}

export function addServe(program: Command): void {
  catalogCommand(program, 'serve', 'Answer <pref-search endpoint="…">, from a file or from OpenSearch.', '[file]')
    .option('--port <number>', '0 for any free one', wholeNumber(0, 65_535), 7700)
    .option('--host <address>', 'where to listen; 0.0.0.0 for every network', '127.0.0.1')
    .option(
      '--allow-origin <origin>',
      'a site whose pages may search; repeat it for more',
      (origin, others: string[] = []) => [...others, origin],
    )
    .option('--filter <json or file>', 'serve only the items that meet these preferences')
    .option('--prior <file>', 'what learn wrote')
    .option('--rate-limit <count>', 'requests a minute from one address; 0 for no limit', wholeNumber(0, 1e9), 600)
    .option('--proxies <count>', 'how many proxies of yours stand in front', wholeNumber(0, 10), 0)
    .addOption(opensearchFlag().conflicts('schema'))
    .addOption(nameFlag())
    .action(async (file: string | undefined, flags: Flags, command: Command) => {
      if ((file === undefined) === (flags.opensearch === undefined))
        command.error('error: give either a file or --opensearch');
      // On a large machine V8 would let garbage grow to several times the catalog before it collects any.
      setFlagsFromString('--heap-growing-percent=20');
      const { createHandler } = await import('@pref-search/server');
      const store = await openStore(file, flags);
      try {
        const { allowOrigin: allowOrigins, rateLimit, proxies } = flags;
        // Another site could point a name of its own at this port, and so pass for the server's own.
        const isOwnHost = (name: string) => ['localhost', '127.0.0.1', '[::1]'].includes(name);
        const { node } = createHandler(store, { allowOrigins, rateLimit, proxies, isOwnHost });
        // Longer than a load balancer keeps a connection idle, so that it is never the one to find it closed.
        const server = createServer(
          { requestTimeout: GRACE_MS, connectionsCheckingInterval: 1000, keepAliveTimeout: 75_000 },
          node,
        );
        const stopping = once(stopSignal(), 'abort');
        console.log(`The endpoint is ${await listen(server, flags.port, flags.host)}`);
        if (!allowOrigins) console.log('No page can use it yet: name your site with --allow-origin.');
        await stopping;
        const sweep = setInterval(() => server.closeIdleConnections(), 50);
        const deadline = setTimeout(() => server.closeAllConnections(), GRACE_MS);
        await once(server.close(), 'close');
        clearInterval(sweep);
        clearTimeout(deadline);
      } finally {
        await store.close();
      }
    });
}

async function openStore(file: string | undefined, flags: Flags): Promise<Store> {
  const { fromFile, fromOpenSearch } = await import('@pref-search/server');
  const read = async (given: string | undefined, name: string) =>
    given === undefined ? undefined : parseJson(/^\s*[[{]/.test(given) ? given : await readText(given), name);
  const owner = {
    filter: (await read(flags.filter, 'The filter')) as Preference[],
    prior: (await read(flags.prior, 'The prior')) as Prior,
  };
  if (file === undefined)
    return fromOpenSearch(flags.opensearch!, { ...owner, name: flags.name, client: clientOptions() });
  return fromFile(file, {
    ...owner,
    schema: flags.schema,
    onLoad(size, warnings) {
      printWarnings(warnings);
      console.log(`Read ${plural(size, 'item')}.`);
    },
    onRefusal: ({ message }) =>
      console.error(`The changed file was refused, and the former catalog stays. ${printable(message)}`),
  });
}

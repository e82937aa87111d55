import { readFile } from 'node:fs/promises';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { Command } from 'commander';
import { catalogCommand, type CatalogFlags, openCatalog } from '../files.js';
import { wholeNumber } from '../flags.js';
import { listen } from '../listen.js';
import { printWarnings } from '../terminal.js';

const pageFor = (schema: string | undefined) => `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>pref-search preview</title>
<link rel="icon" href="data:,">
<style>html { color-scheme: light dark; font-family: system-ui, sans-serif } body { max-width: 74rem; margin: 1rem auto; padding: 0 0.75rem }</style>
<script src="pref-search.js"></script>
<pref-search src="catalog"${schema === undefined ? '' : ' schema="schema"'}></pref-search>
`;

export function addPreview(program: Command): void {
  catalogCommand(program, 'preview', 'Serve the widget on a catalog, to this computer alone.')
    .option('--port <number>', 'any free one when left out', wholeNumber(0, 65_535))
    .action(async (file: string, flags: CatalogFlags & { port?: number }) => {
      printWarnings((await openCatalog(file, flags)).warnings);
      // Read at each request, so that a reload shows an edit. Nothing else in the folder is served.
      const routes = new Map<string, [type: string, read: () => Promise<string | Buffer>]>([
        ['/', ['text/html', async () => pageFor(flags.schema)]],
        ['/pref-search.js', ['text/javascript', () => readFile(new URL('pref-search.js', import.meta.url))]],
        ['/catalog', ['text/plain', () => readFile(file)]],
        ['/schema', ['application/json', () => readFile(flags.schema ?? '')]],
      ]);
      const answer = async ({ url = '/', headers }: IncomingMessage, response: ServerResponse) => {
        // Another site could otherwise point a name of its own at this port, and read the catalog.
        const isOwnName = /^(127\.0\.0\.1|localhost)(:\d+)?$/.test(headers.host ?? '');
        const [type, read] = (isOwnName && routes.get(url.split('?')[0]!)) || [];
        const body = await read?.().catch(() => undefined);
        response.writeHead(body === undefined ? 404 : 200, {
          'content-type': type ?? 'text/plain',
          'cache-control': 'no-store',
          'x-content-type-options': 'nosniff',
        });
        response.end(body ?? 'Not found');
      };
      console.log(`The preview is at ${await listen(createServer(answer), flags.port ?? 0)}\nPress Ctrl+C to stop it.`);
    });
}

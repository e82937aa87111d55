import type { IncomingMessage, ServerResponse } from 'node:http';
import { getRequestListener } from '@hono/node-server';
import { type ErrorCode, PrefSearchError } from '@pref-search/engine';
import { isRecord, isText, quote } from '@pref-search/engine/store';
import { type Context, Hono } from 'hono';
import { cors } from 'hono/cors';
import type { ContentfulStatusCode } from 'hono/utils/http-status';
import type { Store } from '../store.js';
import { describeApi } from './openapi.js';
import { rateLimiter } from './rate-limit.js';

const MOST_BYTES = 2 ** 20;
const TOO_LARGE = Symbol();
const STATUSES: Partial<Record<ErrorCode, ContentfulStatusCode>> = {
  forbidden: 403,
  'catalog-changed': 409,
  'too-large': 413,
  'too-many-requests': 429,
  unavailable: 503,
};

export interface HandlerOptions {
  /** The origins of other sites whose pages may search, or `*` for all. None by default. */
  allowOrigins?: readonly string[];
  /** Whether a page at this server's own address may search. Yes by default. */
  isOwnHost?(hostname: string): boolean;
  /** Requests a minute from one address. 600 by default, and 0 for no limit. */
  rateLimit?: number;
  /** How many proxies of your own stand in front, and add to `X-Forwarded-For`. With none, that header is ignored. */
  proxies?: number;
  /** Takes a line for each fault that is not the visitor's. */
  log?(line: string): void;
}

/** It answers under any path, so it can be mounted anywhere. */
export interface Handler {
  /** For `node:http`, Express and the like. It must come before any body parser. */
  node(request: IncomingMessage, response: ServerResponse): Promise<void>;
  /** For frameworks on the Fetch API. Requests with no `address` share one rate limit. */
  fetch(request: Request, client?: { address?: string }): Promise<Response>;
}

export function createHandler(store: Store, options: HandlerOptions = {}): Handler {
  const { isOwnHost = () => true, rateLimit = 600, proxies = 0, log = console.error } = options;
  const allowed = (options.allowOrigins ?? []).map(checkOrigin);
  const waitOf = rateLimiter(rateLimit);
  const app = new Hono<{ Bindings: { address?: string } }>({
    getPath: ({ url }) => /\/(v1\/\w+|health|openapi\.json)$/.exec(url.split('?')[0]!)?.[0] ?? '/',
  });
  const isListed = (origin: string) => allowed.includes('*') || allowed.includes(origin);
  const refuse = (context: Context, code: ErrorCode, message: string, status = STATUSES[code] ?? 400) =>
    context.json({ error: { code, message } }, status);

  app.use(async (context, next) => {
    context.header('cache-control', 'no-store');
    context.header('x-content-type-options', 'nosniff');
    const origin = context.req.header('origin');
    if (origin === undefined || isListed(origin)) return next();
    // A proxy may have rewritten the host, so the browser's own word counts too.
    const page = URL.canParse(origin) ? new URL(origin) : undefined;
    const isSame =
      page?.host === new URL(context.req.url).host || context.req.header('sec-fetch-site') === 'same-origin';
    if (page && isSame && isOwnHost(page.hostname)) return next();
    return refuse(
      context,
      'forbidden',
      `Pages at ${quote(origin)} may not use this server. Its owner can name them with --allow-origin.`,
    );
  });
  app.use(
    cors({
      origin: (origin) => (isListed(origin) ? origin : null),
      allowMethods: ['POST'],
      allowHeaders: ['content-type'],
      maxAge: 7200,
    }),
  );
  app.get('/health', async (context) => context.json({ status: 'ok', items: await store.health() }));
  app.use(async (context, next) => {
    const forwarded = proxies > 0 ? context.req.header('x-forwarded-for')?.split(',').at(-proxies)?.trim() : undefined;
    const seconds = waitOf(forwarded ?? context.env.address ?? '');
    if (seconds === 0) return next();
    context.header('retry-after', String(seconds));
    return refuse(
      context,
      'too-many-requests',
      `This server takes ${rateLimit} requests a minute from one address. Try again in ${seconds} seconds.`,
    );
  });
  app.get('/openapi.json', (context) => context.json(describeApi()));
  app.post('/v1/:name', async (context) => {
    const body = await jsonIn(context.req.raw);
    if (body === TOO_LARGE) {
      context.header('connection', 'close'); // The rest of the body is not read.
      return refuse(context, 'too-large', `A request holds at most ${MOST_BYTES} bytes. Send less.`);
    }
    const { args = [], edition } = isRecord(body) ? body : { args: null };
    if (!Array.isArray(args) || !(edition === undefined || isText(edition)))
      return refuse(context, 'invalid-request', 'The body is not JSON of the form {"args": […]}. See /openapi.json.');
    return context.json(await store.ask({ name: context.req.param('name'), args, edition }));
  });
  app.notFound((context) =>
    refuse(
      context,
      'invalid-request',
      'This is a pref-search server. Give its address to <pref-search> as "endpoint", or see /openapi.json.',
      404,
    ),
  );
  app.onError((error, context) => {
    if (error instanceof PrefSearchError) {
      if (error.code === 'unavailable') log(`${context.req.path}: ${error.message}`);
      return refuse(context, error.code, error.message);
    }
    // Only its kind: a message may quote the request.
    log(`${context.req.path}: failed with ${/^\w*Error\b/.exec(error.message)?.[0] ?? error.name}`);
    return refuse(context, 'unavailable', 'The server failed to answer. Try again.', 500);
  });

  const fetch: Handler['fetch'] = async (request, client) => app.fetch(request, { address: client?.address });
  const node = getRequestListener(
    (request, { incoming }) => fetch(request, { address: incoming.socket.remoteAddress }),
    {
      overrideGlobalObjects: false,
    },
  );
  return { fetch, node };
}

/**
 * Nothing for a body that is not JSON: the parser's own message would quote it. Hono's `bodyLimit` fails on chunked
 * requests, unless it may replace the host's global `Request`.
 */
async function jsonIn(request: Request): Promise<unknown> {
  const declared = request.headers.get('content-length');
  if (declared !== null && !request.headers.has('transfer-encoding'))
    return Number(declared) > MOST_BYTES ? TOO_LARGE : request.json().catch(() => undefined);
  let bytes = 0;
  const limited = new TransformStream<Uint8Array>({
    transform: (chunk, stream) => ((bytes += chunk.length) > MOST_BYTES ? stream.terminate() : stream.enqueue(chunk)),
  });
  const body = await new Response(request.body?.pipeThrough(limited, { preventCancel: true }))
    .json()
    .catch(() => undefined);
  return bytes > MOST_BYTES ? TOO_LARGE : body;
}

function checkOrigin(given: string): string {
  if (given === '*') return given;
  if (/^https?:\/\/[^/*]+\/?$/i.test(given) && URL.canParse(given)) return new URL(given).origin;
  throw new PrefSearchError(
    'invalid-option',
    `${quote(given)} is no origin. Give a scheme and a host with no path, such as https://shop.example, or *.`,
  );
}

import { type Reply, replyTo, valueIn } from './calls.js';

/** One end of the line to another thread, in a browser or in Node. */
export interface Endpoint {
  post(message: unknown): void;
  listen(hear: (message: never) => void): void;
}

/** Answers each request that comes from the other end. */
export function answerAt<Request>({ post, listen }: Endpoint, work: (request: Request) => unknown): void {
  listen(async ([turn, request]: [number, Request]) => post([turn, await replyTo(() => work(request))]));
}

/** Sends requests to the other end. `fail` rejects those that it has not answered. */
export function callsTo<Request>({ post, listen }: Endpoint): {
  send(request: Request): Promise<unknown>;
  fail(error: Reply['error']): void;
} {
  const waiting = new Map<number, (reply: Reply) => void>();
  let turns = 0;
  const settle = (turn: number, reply: Reply) => {
    waiting.get(turn)?.(reply);
    waiting.delete(turn);
  };
  listen(([turn, reply]: [number, Reply]) => settle(turn, reply));
  return {
    send: (request) =>
      new Promise<Reply>((resolve) => {
        post([++turns, request]);
        waiting.set(turns, resolve);
      }).then(valueIn),
    fail: (error) => waiting.forEach((_, turn) => settle(turn, { error })),
  };
}

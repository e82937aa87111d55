import type { Catalog } from '../catalog/catalog.js';
import { type ErrorCode, PrefSearchError } from '../errors.js';
import { type Engine, type Question, questions } from './questions.js';

export interface Call {
  name: Question;
  args: unknown[];
}

/** An error that is no refusal has no code. */
export interface Reply {
  value?: unknown;
  error?: { code?: ErrorCode; message: string };
}

export function answer(catalog: Catalog, { name, args }: Call): unknown {
  return (questions[name] as (catalog: Catalog, ...args: unknown[]) => unknown)(catalog, ...args);
}

export function engineOver(send: (call: Call) => Promise<unknown>): Engine {
  const asking = (name: string) => [name, (...args: unknown[]) => send({ name: name as Question, args })];
  return Object.fromEntries(Object.keys(questions).map(asking)) as Engine;
}

/** The outcome of some work, as it can cross to another thread or machine. */
export async function replyTo(work: () => unknown): Promise<Reply> {
  try {
    return { value: await work() };
  } catch (error) {
    return {
      error:
        error instanceof PrefSearchError ? { code: error.code, message: error.message } : { message: String(error) },
    };
  }
}

export function valueIn({ value, error }: Reply): unknown {
  if (error) throw error.code ? new PrefSearchError(error.code, error.message) : new Error(error.message);
  return value;
}

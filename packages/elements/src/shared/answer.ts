import type { ReactiveControllerHost } from 'lit';

/** The engine's latest answer to a part's question. An answer that a newer question has overtaken is dropped. */
export class Answer<Value> {
  value: Value | undefined;
  #inputs: unknown[] = [];

  constructor(readonly host: ReactiveControllerHost) {}

  /** Asks again when an input has changed. Meanwhile the last answer stays. */
  follow(inputs: unknown[], ask: () => Promise<Value | undefined>): Value | undefined {
    if (inputs.some((input, at) => input !== this.#inputs[at])) void this.#ask((this.#inputs = inputs), ask);
    return this.value;
  }

  async #ask(inputs: unknown[], ask: () => Promise<Value | undefined>): Promise<void> {
    const value = await ask();
    if (inputs !== this.#inputs) return;
    this.value = value;
    this.host.requestUpdate();
  }
}

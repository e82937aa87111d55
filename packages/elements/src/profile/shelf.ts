/** The entries of `localStorage` under one name. What the browser will not store is held until the page closes. */
export class Shelf {
  readonly #prefix: string;
  readonly #unsaved = new Map<string, string>();

  constructor(name: string) {
    this.#prefix = `pref-search:${encodeURIComponent(name)}:`;
  }

  get hasUnsaved(): boolean {
    return this.#unsaved.size > 0;
  }

  entries(): Map<string, string> {
    const stored = attempt(() => Object.keys(localStorage).filter((key) => key.startsWith(this.#prefix))) ?? [];
    const read = stored.map((key): [string, string] => [
      key.slice(this.#prefix.length),
      localStorage.getItem(key) ?? '',
    ]);
    return new Map([...read, ...this.#unsaved]);
  }

  /** Returns whether the browser stored it. */
  set(key: string, text: string): boolean {
    this.#unsaved.set(key, text);
    const store = () => {
      localStorage.setItem(this.#prefix + key, text);
      return this.#unsaved.delete(key);
    };
    return attempt(store) ?? false;
  }

  delete(key: string): void {
    this.#unsaved.delete(key);
    attempt(() => localStorage.removeItem(this.#prefix + key));
  }
}

/** Storage throws when it is blocked or full. */
function attempt<Result>(use: () => Result): Result | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

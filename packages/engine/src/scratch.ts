type Kind<Table> = {
  new (length: number): Table;
  new (buffer: ArrayBuffer, offset: number, length: number): Table;
  BYTES_PER_ELEMENT: number;
};

const MOST_BYTES = 2 ** 28;

/** Held weakly between calls, so that an idle page gets the memory back. */
let kept: WeakRef<ArrayBuffer> | undefined;
let buffer: ArrayBuffer | undefined;
let [used, needed] = [0, 0];

/**
 * Lends `work` one reused block of memory for its tables. Megabytes of new ones in each cycle would keep the garbage
 * collector walking the catalog. Nothing from `scratch` may outlive the call.
 */
export function withScratch<Result>(work: () => Result): Result {
  const [outer, mark] = [buffer, used];
  if (!outer) {
    buffer = kept?.deref();
    if (!buffer || buffer.byteLength < Math.min(MOST_BYTES, needed))
      kept = new WeakRef((buffer = new ArrayBuffer(Math.min(MOST_BYTES, 8 * Math.ceil(needed / 6)))));
    needed = 0;
  }
  try {
    return work();
  } finally {
    [buffer, used] = [outer, mark];
  }
}

/** A table that lasts until the innermost `withScratch` ends. One that is written before it is read need not be zeroed. */
export function scratch<Table extends { fill(value: number): Table }>(
  kind: Kind<Table>,
  length: number,
  zeroed = true,
): Table {
  if (!buffer) return new kind(length);
  const start = used;
  used += 8 * Math.ceil((length * kind.BYTES_PER_ELEMENT) / 8);
  needed = Math.max(needed, used);
  if (used > buffer.byteLength) return new kind(length);
  const table = new kind(buffer, start, length);
  return zeroed ? table.fill(0) : table;
}

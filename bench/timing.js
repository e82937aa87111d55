export function summary(times) {
  const sorted = times.toSorted((a, b) => a - b);
  const at = (share) => Number(sorted[Math.round(share * (sorted.length - 1))].toPrecision(3));
  return { median: at(0.5), p95: at(0.95) };
}

/**
 * By name, the median and 95th percentile in milliseconds, after a fifth as many turns to warm up. The runners take
 * turns, so that whatever else the machine does falls on all alike. In blocks of several turns, each collects mostly its own
 * garbage. `prepare` makes a runner's input, and is not timed.
 */
export function race(turns, runners, { block = 1, prepare = (turn) => turn, compare = () => {} } = {}) {
  const warmUp = Math.ceil(turns / 5);
  const times = Object.fromEntries(Object.keys(runners).map((name) => [name, []]));
  for (let first = 0; first < warmUp + turns; first += block) {
    const results = Array.from({ length: Math.min(block, warmUp + turns - first) }, () => ({}));
    for (const [name, run] of Object.entries(runners)) {
      results.forEach((byName, at) => {
        const input = prepare(first + at);
        const start = performance.now();
        byName[name] = run(input);
        if (first + at >= warmUp) times[name].push(performance.now() - start);
      });
    }
    results.forEach((byName) => compare(byName));
  }
  return Object.fromEntries(Object.entries(times).map(([name, list]) => [name, summary(list)]));
}

/** The same as `time`, for work that is awaited. */
export async function timeAsync(turns, run) {
  const times = [];
  for (let turn = 0; turn < 1.2 * turns; turn++) {
    const start = performance.now();
    await run(turn);
    times.push(performance.now() - start);
  }
  return summary(times.slice(-turns));
}

export const time = (turns, run) => race(turns, { run }).run;

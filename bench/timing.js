export function summary(times) {
  const sorted = times.toSorted((a, b) => a - b);
  const at = (share) => Number(sorted[Math.round(share * (sorted.length - 1))].toPrecision(3));
  return { median: at(0.5), p95: at(0.95) };
}

/**
 * By name, the median and 95th percentile in milliseconds, after a fifth as many turns to warm up. The runners take
 * turns, so that whatever else the machine does falls on all alike. `prepare` makes a runner's input, and is not timed.
 */
export function race(turns, runners, { prepare = (turn) => turn, compare = () => {} } = {}) {
  const warmUp = Math.ceil(turns / 5);
  const times = Object.fromEntries(Object.keys(runners).map((name) => [name, []]));
  for (let turn = 0; turn < warmUp + turns; turn++) {
    const results = Object.entries(runners).map(([name, run]) => {
      const input = prepare(turn);
      const start = performance.now();
      const result = run(input);
      if (turn >= warmUp) times[name].push(performance.now() - start);
      return [name, result];
    });
    compare(Object.fromEntries(results));
  }
  return Object.fromEntries(Object.entries(times).map(([name, list]) => [name, summary(list)]));
}

export const time = (turns, run) => race(turns, { run }).run;

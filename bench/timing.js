/** The median and 95th percentile of `run(turn)`, in milliseconds, after a fifth as many turns to warm up. */
export function time(turns, run) {
  const warmUp = Math.ceil(turns / 5);
  const times = Array.from({ length: warmUp + turns }, (_, turn) => {
    const start = performance.now();
    run(turn);
    return performance.now() - start;
  });
  const sorted = times.slice(warmUp).sort((a, b) => a - b);
  const at = (share) => Number(sorted[Math.floor(share * (turns - 1))].toFixed(1));
  return { 'median ms': at(0.5), 'p95 ms': at(0.95) };
}

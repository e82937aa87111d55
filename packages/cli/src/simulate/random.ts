import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

/** Gives numbers from 0 up to 1. */
export type Random = () => number;
/** Gives the same numbers each time that it is started, so that every strategy meets the same luck. */
export type Stream = () => Random;

/** Streams that never overlap. */
export function randomStreams(seed: number): () => Stream {
  const source = xoroshiro128plus(seed);
  return () => {
    source.jump();
    const start = source.clone();
    return () => {
      const generator = start.clone();
      return () => uniformFloat64(generator);
    };
  };
}

export function shuffled<Entry>(list: readonly Entry[], random: Random): Entry[] {
  return list
    .map((entry) => ({ entry, key: random() }))
    .sort((a, b) => a.key - b.key)
    .map(({ entry }) => entry);
}

/** Draws by Zipf's law, in an order of popularity that is itself drawn once: the second is half as likely as the first. */
export function skewed<Entry>(list: readonly Entry[], random: Random): () => Entry {
  const ranked = shuffled(list, random);
  const total = ranked.reduce((sum, _, rank) => sum + 1 / (rank + 1), 0);
  return () => {
    let left = random() * total;
    return ranked.find((_, rank) => (left -= 1 / (rank + 1)) < 0) ?? ranked[0]!;
  };
}

// The rules of docs/methods.md, written the slow and obvious way on plain objects. Shares no code with the engine.

const isKnown = (value) => value !== null && value !== undefined;
const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);
const ramp = (x) => (x <= 1 ? 0.8 * x : 1 - (1 - 0.8) / (1 + 4 * (x - 1)));
const tail = (x) => (1 - 0.8) / 2 / (1 + 8 * x);
const slope = (x) => (x < 0 ? tail(-x) : x > 1 ? 1 - tail(x - 1) : tail(0) + 0.8 * x);

function usualRange(sorted) {
  const at = (share) => sorted[Math.round(share * (sorted.length - 1))];
  const reach = 3 * (at(0.75) - at(0.25)) || Infinity;
  const usual = sorted.filter((x) => x >= at(0.05) && x <= at(0.95) && x >= at(0.25) - reach && x <= at(0.75) + reach);
  return usual.at(-1) > usual[0] ? [usual[0], usual.at(-1)] : undefined;
}

export class Plain {
  /** `items` have an `id`, and either values or a list of `variants` that have them. */
  constructor(items, schema) {
    this.attributes = schema.attributes;
    this.rows = items.flatMap((item) =>
      (item.variants?.length ? item.variants : [{}]).map((variant) => ({ ...item, ...variant })),
    );
    this.columns = Object.fromEntries(
      Object.keys(this.attributes).map((name) => [name, this.rows.map((row) => row[name]).filter(isKnown)]),
    );
    this.memo = new Map();
  }

  remembered(key, compute) {
    if (!this.memo.has(key)) this.memo.set(key, compute());
    return this.memo.get(key);
  }

  scale(name) {
    return this.remembered(name, () => {
      const sorted = this.columns[name].toSorted((a, b) => a - b);
      const [low, high] = usualRange(sorted) ?? usualRange([...new Set(sorted)]) ?? [sorted[0], sorted[0] + 1];
      return { low, high, spread: high - low, min: sorted[0], max: sorted.at(-1) };
    });
  }

  meets({ attribute, op, value }, row) {
    const own = row[attribute];
    const named = [value].flat();
    const tests = {
      below: () => own < value,
      atMost: () => own <= value,
      above: () => own > value,
      atLeast: () => own >= value,
      around: () => Math.abs(own - value) <= this.attributes[attribute].step,
      lowest: () => true,
      highest: () => true,
      is: () => named.includes(own),
      isNot: () => !named.includes(own),
      has: () => named.every((one) => own.includes(one)),
      lacks: () => !named.some((one) => own.includes(one)),
    };
    return op === 'any' || (isKnown(own) && tests[op]());
  }

  cost(preference, row) {
    const { attribute, op, value } = preference;
    const own = row[attribute];
    const named = [...new Set([value].flat())];
    if (!isKnown(own)) {
      return this.remembered(preference, () => {
        const leastMiss = { is: 1, isNot: 1, has: 1 / named.length, lacks: 1 / named.length }[op] ?? 0.25;
        const known = this.columns[attribute].map((other) => this.cost(preference, { [attribute]: other }));
        return Math.max(leastMiss, ...known) + 1e-9;
      });
    }
    if (op === 'is' || op === 'isNot') return this.meets(preference, row) ? 0 : 1;
    if (op === 'has' || op === 'lacks') {
      return named.filter((one) => own.includes(one) === (op === 'lacks')).length / named.length;
    }
    const { low, high, spread, min, max } = this.scale(attribute);
    if (op === 'lowest') return slope((own - low) / spread) - slope((min - low) / spread);
    if (op === 'highest') return slope((high - own) / spread) - slope((high - max) / spread);
    const distance = ramp(Math.abs(own - value) / spread);
    if (op === 'around') return distance;
    return this.meets(preference, row) ? 0 : 0.25 + 0.75 * distance;
  }

  count(rows, preferences) {
    return new Set(rows.filter((row) => preferences.every((one) => this.meets(one, row))).map(({ id }) => id)).size;
  }

  /** The breadth-first search of Ricci and Nguyen: every set of one attribute's musts, then of two, and so on. */
  relaxations(musts) {
    const names = [...new Set(musts.map(({ attribute }) => attribute).toReversed())].toReversed();
    const weight = (name) => Math.max(...musts.filter((one) => one.attribute === name).map((one) => one.importance));
    const subsets = (from, size) =>
      size === 0
        ? [[]]
        : from.flatMap((name, at) => subsets(from.slice(at + 1), size - 1).map((rest) => [name, ...rest]));
    for (let size = 0; size <= names.length; size++) {
      const working = subsets(names, size)
        .map((subset) => ({
          risk: sum(subset.map(weight)),
          preferences: musts.filter(({ attribute }) => subset.includes(attribute)),
          count: this.count(
            this.rows,
            musts.filter(({ attribute }) => !subset.includes(attribute)),
          ),
        }))
        .filter(({ count }) => count > 0);
      if (working.length > 0) {
        return working.sort((a, b) => a.risk - b.risk).map(({ preferences, count }) => ({ preferences, count }));
      }
    }
    return [{ preferences: [], count: 0 }];
  }

  /** Every preference must carry its `importance`. */
  search(preferences) {
    const musts = preferences.filter(({ strength }) => strength === 'must');
    const relaxations = this.relaxations(musts);
    const inForce = musts.filter((one) => !relaxations[0].preferences.includes(one));
    const rows = this.rows.filter((row) => inForce.every((one) => this.meets(one, row)));
    const wishes = preferences.filter(
      (one) => one.op !== 'any' && (!inForce.includes(one) || ['around', 'lowest', 'highest'].includes(one.op)),
    );
    const costs = new Map(rows.map((row) => [row, wishes.map((one) => this.cost(one, row))]));
    const total = (row) => sum(costs.get(row).map((cost, at) => wishes[at].importance * cost));
    const matters = Object.keys(this.attributes).filter(
      (name) => !preferences.some(({ attribute, op }) => attribute === name && op === 'any'),
    );
    const unknowns = (row) => matters.filter((name) => !isKnown(row[name])).length;
    const ranked = firstOfEachItem(rows.toSorted((a, b) => total(a) - total(b) || unknowns(a) - unknowns(b)));
    const dominates = (a, b) => {
      const [ours, theirs] = [costs.get(a), costs.get(b)];
      return ours.every((cost, at) => cost <= theirs[at]) && ours.some((cost, at) => cost < theirs[at]);
    };
    const lenient = this.rows.filter((row) =>
      inForce.every((one) => !isKnown(row[one.attribute]) || this.meets(one, row)),
    );
    return { rows, ranked, relaxations, dominates, unstated: this.count(lenient, []) - this.count(rows, []) };
  }

  /** By item id, for all but the candidates: the look-ahead score from comparing every pair of rows. */
  lookahead(preferences, candidateCount) {
    const { rows, ranked, dominates } = this.search(preferences);
    const candidates = ranked.slice(0, candidateCount);
    const scores = new Map();
    for (const row of rows.filter(({ id }) => !candidates.some((candidate) => candidate.id === id))) {
      const dominators = rows.filter((other) => dominates(other, row));
      const rivals = dominators.length > 0 ? dominators : candidates;
      const none = Object.keys(this.attributes)
        .flatMap((name) => this.deltas(name, row, rivals, preferences))
        .reduce((product, delta) => product * (1 - 0.5 * delta), 1);
      scores.set(row.id, Math.max(1 - none, scores.get(row.id) ?? 0));
    }
    return scores;
  }

  deltas(name, row, rivals, preferences) {
    const own = row[name];
    const stated = preferences.filter(({ attribute }) => attribute === name);
    const theirs = rivals.map((rival) => rival[name]).filter(isKnown);
    if (!isKnown(own) || stated.some(({ op }) => op !== 'has' && op !== 'lacks')) return [];
    if (this.attributes[name].type === 'number') {
      const { min, max } = this.scale(name);
      const reach = Math.max(0, Math.min(max, ...theirs) - own) + Math.max(0, own - Math.max(min, ...theirs));
      return max > min ? [reach / (max - min)] : [];
    }
    const closed = [...theirs.flat(), ...stated.flatMap(({ value }) => value)];
    const labelCount = this.remembered(name, () => new Set(this.columns[name].flat()).size);
    return [...new Set([own].flat())].filter((label) => !closed.includes(label)).map(() => 1 / labelCount);
  }
}

function firstOfEachItem(rows) {
  const seen = new Set();
  return rows.filter(({ id }) => !seen.has(id) && seen.add(id));
}

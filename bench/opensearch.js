import { createCatalog, emptyState } from 'pref-search/engine';
import { fromOpenSearch, indexFile } from 'pref-search/server';
import { inventedPeople } from '../packages/cli/src/simulate/people.js';
import { randomStreams } from '../packages/cli/src/simulate/random.js';
import { critiquing } from '../packages/cli/src/simulate/shops.js';
import { Truth } from '../packages/cli/src/simulate/truth.js';
import { visit, visitors } from '../packages/cli/src/simulate/visitors.js';
import { demoFile } from '../scripts/demo-files.js';
import { startCluster } from '../scripts/opensearch.js';
import { critiquesOf, shop } from './catalogs.js';
import { shopFiles } from './files.js';
import { timeAsync } from './timing.js';

const ITEMS = 2_000_000;
const VISITORS = 200;

async function withCluster(work) {
  if (process.env.OPENSEARCH_URLS) return work(process.env.OPENSEARCH_URLS);
  const { urls, stop } = await startCluster();
  return work(urls.join()).finally(stop);
}

/** Indexing, and all that a visitor waits for, on two nodes. */
export const opensearch = () =>
  withCluster(async (urls) => {
    const { file, schema } = await shopFiles(ITEMS);
    const start = performance.now();
    const { index } = await indexFile(file, urls, { name: 'bench', schema });
    const seconds = Math.round((performance.now() - start) / 1000);
    const { _all: all } = await fetch(`${urls.split(',')[0]}/${index}/_stats/store`).then((response) =>
      response.json(),
    );
    const indexing = {
      work: 'index',
      seconds,
      'MB a copy': Math.round(all.primaries.store.size_in_bytes / 2 ** 20),
      'peak MB': process.resourceUsage().maxRSS >> 10,
    };
    return [indexing, ...(await timeQuestions(await fromOpenSearch(urls, { name: 'bench' })))];
  });

export async function timeQuestions(store) {
  const catalog = shop(10_000, 6);
  let turns = Date.now() % 5000;
  const stateOf = (count) => ({ version: 1, preferences: critiquesOf(catalog, turns++, count) });
  const clashing = () => ({
    version: 1,
    preferences: [...stateOf(8).preferences, { attribute: 'weight', op: 'atMost', value: 1 }].map((one) => ({
      ...one,
      strength: 'must',
    })),
  });
  const work = {
    'cycle, three wishes': () => ['step', stateOf(3), []],
    'cycle, one wish': () => ['step', stateOf(1), []],
    'cycle, eight wishes': () => ['step', stateOf(8), []],
    'cycle, nine musts': () => ['step', clashing(), []],
    'the first view, again': () => ['step', emptyState(), []],
    'a menu of numbers': () => ['critiques', stateOf(3), { attribute: 'weight', item: { id: 'p1' } }],
    'a menu of labels': () => ['critiques', stateOf(3), { attribute: 'brand', item: { id: 'p1' } }],
    typing: () => ['understand', `oak under 300 sofa${turns++}`],
    'trade-offs': () => ['tradeOffs', stateOf(3)],
    'the plot': () => ['plot', stateOf(3), { x: 'width', y: 'price' }],
  };
  const rows = [];
  for (const [name, make] of Object.entries(work)) {
    const times = await timeAsync(name.startsWith('cycle') ? 20 : 5, () => {
      const [question, ...args] = make();
      return store.ask({ name: question, args });
    });
    rows.push({ work: name, ...times });
  }
  await store.close();
  return rows;
}

/** The simulator's visitors on `coverage`, in memory and on the cluster's short list. */
export const shortlist = () =>
  withCluster(async (urls) => {
    const rows = [];
    for (const name of ['houses', 'used-cars', 'flights', 'diamonds']) {
      const schema = demoFile(`${name}.schema`);
      await indexFile(`demo/data/${name}.json`, urls, { name: 'bench-visitors', schema });
      const store = await fromOpenSearch(urls, { name: 'bench-visitors' });
      rows.push(...(await compare(name, createCatalog(demoFile(name), schema), store)));
      await store.close();
    }
    return rows;
  });

async function compare(name, catalog, store) {
  const people = inventedPeople(catalog, VISITORS, randomStreams(2027));
  const all = Uint32Array.from({ length: catalog.rowCount }, (_, row) => row);
  const homes = ['memory', 'OpenSearch'].map((home) => ({ catalog: name, home, 'accuracy %': 0, 'missed %': 0 }));
  for (let done = 0; done < VISITORS; done++) {
    const { preferences, luck } = people.next();
    const truth = new Truth(catalog, all, preferences);
    const [draws, random] = [[], luck()];
    const outcomes = (show) => {
      let drawn = 0;
      const [first, sameLuck] = [critiquing(catalog, truth, {}, show), () => (draws[drawn++] ??= random())];
      return [
        visit(visitors.gain, truth, first, sameLuck).accurate,
        visit(visitors.lookAhead, truth, first, sameLuck).missed,
      ];
    };
    [outcomes(), await onStore(store, outcomes)].forEach(([accurate, missed], home) => {
      homes[home]['accuracy %'] += (100 * accurate) / VISITORS;
      homes[home]['missed %'] += (100 * missed) / VISITORS;
    });
  }
  return homes;
}

/** The simulator does not wait. So a visit is made again each time that a view has had to be fetched. */
async function onStore(store, outcomes) {
  const views = new Map();
  for (;;) {
    let missing;
    try {
      return outcomes((_, state) => views.get(JSON.stringify(state)) ?? void (missing = state));
    } catch (error) {
      if (!missing) throw error;
    }
    views.set(JSON.stringify(missing), (await store.ask({ name: 'step', args: [missing, []] })).value.view);
  }
}

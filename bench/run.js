import { cpus } from 'node:os';

/** By name: the file that measures it. The last two start OpenSearch, and run only when named. */
const PARTS = {
  cycles: 'cycles',
  sizes: 'cycles',
  loading: 'cycles',
  tools: 'tools',
  reading: 'reading',
  memory: 'reading',
  commands: 'commands',
  browser: 'browser',
  size: 'size',
  server: 'server',
  opensearch: 'opensearch',
  shortlist: 'opensearch',
};

const asked = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS).slice(0, -2);
const unknown = asked.find((name) => !Object.hasOwn(PARTS, name));
if (unknown) throw new Error(`There is no part "${unknown}". Use: ${Object.keys(PARTS).join(', ')}.`);
console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0].model}. Times are in milliseconds.`);
for (const name of asked) {
  console.log(name);
  console.table(await (await import(`./${PARTS[name]}.js`))[name]());
}

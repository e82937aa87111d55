import { cpus } from 'node:os';
import { clashes } from './clashes.js';
import { cycles } from './cycles.js';
import { tools } from './tools.js';
import { reading } from './reading.js';

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0].model}`);
const parts = { cycles: () => [...cycles(), ...clashes()], tools, reading };
const asked = process.argv.slice(2);
for (const [name, run] of Object.entries(parts)) if (asked.length === 0 || asked.includes(name)) console.table(run());

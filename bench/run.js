import { cpus } from 'node:os';
import { clashes } from './clashes.js';
import { cycles } from './cycles.js';

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0].model}`);
console.table([...cycles(), ...clashes()]);

import { readFileSync } from 'node:fs';

export const demoFile = (name) => JSON.parse(readFileSync(new URL(`../demo/data/${name}.json`, import.meta.url)));

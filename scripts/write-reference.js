import { readFileSync, writeFileSync } from 'node:fs';
import { referenceOf } from './manifest/reference.js';

const manifest = JSON.parse(readFileSync(new URL('../dist/custom-elements.json', import.meta.url)));
writeFileSync(new URL('../docs/reference.md', import.meta.url), referenceOf(manifest));

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';

// The aim is 64,000 bytes, and docs/speed.md says what stands in its way. Lower this as the script shrinks.
const MOST_BYTES = 113_500;

test(`the script is at most ${MOST_BYTES} bytes, gzipped`, () => {
  const { length } = gzipSync(readFileSync('dist/pref-search.js'));
  assert.ok(length <= MOST_BYTES, `It is ${length}.`);
});

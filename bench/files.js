import { createWriteStream, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { inventShop, shopSchema } from '../scripts/invent-shop.js';

export const folder = mkdtempSync(join(tmpdir(), 'pref-search-bench-'));
process.on('exit', () => rmSync(folder, { recursive: true }));

export function fileOf(name, text) {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

/** The generated shop as a JSON array, and its schema. */
export async function shopFiles(count) {
  const file = join(folder, `shop-${count}.json`);
  await pipeline(function* () {
    let text = '[';
    for (const item of inventShop(count, 6)) {
      text += `${item.id === 'p0' ? '' : ','}\n${JSON.stringify(item)}`;
      if (text.length < 1e6) continue;
      yield text;
      text = '';
    }
    yield `${text}]`;
  }, createWriteStream(file));
  return { file, schema: fileOf('shop.schema.json', JSON.stringify(shopSchema)) };
}

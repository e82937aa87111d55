import type { LabelType } from './type.js';

export const boolean: LabelType = {
  kind: 'category',
  expects: () => 'true or false',
  read(raw) {
    const word = typeof raw === 'object' ? '' : String(raw).trim();
    if (/^(true|yes|1)$/i.test(word)) return true;
    return /^(false|no|0)$/i.test(word) ? false : undefined;
  },
};

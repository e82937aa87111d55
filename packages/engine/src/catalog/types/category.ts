import type { LabelType } from './type.js';

export const category: LabelType = {
  kind: 'category',
  expects: () => 'a text or a number',
  read(raw) {
    if (typeof raw === 'string') return raw.trim() || undefined;
    return typeof raw === 'boolean' || Number.isFinite(raw) ? (raw as boolean | number) : undefined;
  },
};

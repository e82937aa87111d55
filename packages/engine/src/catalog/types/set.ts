import { category } from './category.js';
import type { LabelType } from './type.js';

export const set: LabelType = { kind: 'set', expects: () => 'a text, or a list of texts', read: category.read };

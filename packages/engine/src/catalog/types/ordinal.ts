import { listOf } from '../../errors.js';
import { fold } from '../fold.js';
import { category } from './category.js';
import type { NumberType } from './type.js';

/** Read into its place in the schema's `values`. */
export const ordinal: NumberType = {
  kind: 'number',
  expects: ({ values = [] }) => `one of: ${listOf(values.map(String))}`,
  read(raw, { values = [] }) {
    const value = category.read(raw);
    const place = value === undefined ? -1 : values.map(fold).indexOf(fold(value));
    return place < 0 ? undefined : place;
  },
  write: (place, { values = [] }) => values[Math.round(place)]!,
};

import { readWeek, writeWeek } from '../../context/week.js';
import type { LabelType } from './type.js';

/** A category whose labels are whole weeks. */
export const hours: LabelType = {
  kind: 'category',
  expects: () => 'weekly hours, such as "Mo-Fr 09:00-18:00; Sa 09:00-13:00"',
  read(raw) {
    const week = readWeek(raw);
    return week && writeWeek(week);
  },
};

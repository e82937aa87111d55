import { boolean } from './boolean.js';
import { category } from './category.js';
import { date } from './date.js';
import { hours } from './hours.js';
import { location } from './location.js';
import { number } from './number.js';
import { ordinal } from './ordinal.js';
import { set } from './set.js';
import { time } from './time.js';

export const attributeTypes = { number, ordinal, category, boolean, set, time, date, location, hours };
export type TypeName = keyof typeof attributeTypes;

import { fold } from '../fold.js';
import type { LabelType } from './type.js';

const YES = new Set('true yes y 1 ja j wahr oui vrai si sim verdadero vero ✓ ✔'.split(' '));
const NO = new Set('false no n 0 nein nee falsch non faux nao falso ✗ ✘'.split(' '));

export const boolean: LabelType = {
  kind: 'category',
  expects: () => 'true or false',
  read(raw) {
    if (typeof raw === 'boolean') return raw;
    const word = typeof raw === 'number' || (typeof raw === 'string' && raw.length < 20) ? fold(raw) : '';
    return YES.has(word) || (NO.has(word) ? false : undefined);
  },
};

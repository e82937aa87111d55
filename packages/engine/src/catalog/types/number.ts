import type { NumberType } from './type.js';

const PLAIN_NUMBER = /^\s*[-+]?(\d+(\.\d*)?|\.\d+)\s*$/;

export const number: NumberType = {
  kind: 'number',
  expects: () => 'a number, such as 600',
  read(raw) {
    const amount = typeof raw === 'string' && PLAIN_NUMBER.test(raw) ? Number(raw) : raw;
    return Number.isFinite(amount) ? (amount as number) + 0 : undefined; // Adding 0 turns -0 into 0.
  },
  write: (amount) => amount,
};

import { isRecord } from '../../errors.js';
import { category } from './category.js';
import type { LabelType } from './type.js';

export const set: LabelType = {
  kind: 'set',
  expects: () => 'a text, or a list of texts',
  read: (raw) => category.read(nameOf(raw)),
};

/** A member may be an object that has a name, as an author or an ingredient is. */
export function nameOf(member: unknown): unknown {
  return isRecord(member) ? (member.name ?? member.label ?? member) : member;
}

/** The members of a list in one cell. It may be written as `['a', 'b']`, and a backslash protects a separator. */
export function splitList(cell: string, separator: string): string[] {
  const inner = /^\s*\[(.*)\]\s*$/s.exec(cell)?.[1];
  if (inner?.trim() === '') return [];
  const members = (inner ?? cell)
    .replaceAll(`\\${separator}`, '\0')
    .split(separator)
    .map((member) => member.replaceAll('\0', separator).trim());
  return inner === undefined ? members : members.map((member) => member.replace(/^["']|["']$/g, ''));
}

import { type Case, checkCase, checkPreferenceShape, type Preference } from '@pref-search/engine';

const VERSION = 1;

interface Stored {
  /** When it was first saved, in milliseconds after 1970. */
  at: number;
}
export interface VisitRecord extends Stored {
  case: Case;
  note?: string;
}
export interface DefaultRecord extends Stored {
  default: Preference;
}
export type ProfileRecord = VisitRecord | DefaultRecord;

export function writeRecord(record: ProfileRecord): string {
  return JSON.stringify({ version: VERSION, ...record });
}

/** Nothing for a record that is damaged, or from a later release. */
export function readRecord(text: string): ProfileRecord | undefined {
  try {
    const { version, at, note = '', ...content } = JSON.parse(text);
    if (
      version !== VERSION ||
      typeof at !== 'number' ||
      Number.isNaN(new Date(at).getTime()) ||
      typeof note !== 'string'
    )
      return undefined;
    return 'case' in content
      ? { at, case: checkCase(content.case), ...(note && { note }) }
      : { at, default: checkPreferenceShape(content.default) };
  } catch {
    return undefined;
  }
}

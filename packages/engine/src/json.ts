import { PrefSearchError } from './errors.js';

/** `JSON.parse`, with an error that says what `subject` holds instead of JSON. */
export function parseJson(text: string, subject: string): unknown {
  const body = text.trim(); // Also drops a byte order mark.
  try {
    return JSON.parse(body);
  } catch (cause) {
    throw new PrefSearchError('invalid-json', `${subject} ${diagnose(body, cause as Error)}`, { cause });
  }
}

function diagnose(body: string, cause: Error): string {
  if (body === '') return 'is empty. Save or upload it again.';
  if (body.startsWith('<')) {
    return 'is a page of HTML, not JSON. Check the address: servers often answer a wrong one with a page.';
  }
  if (endsUnclosed(body)) {
    return 'is cut off: its JSON ends before its last bracket. Save or upload it again in full.';
  }
  return `is not valid JSON (${cause.message.replace(/\s+/g, ' ')}). Correct it at that place.`;
}

function endsUnclosed(body: string): boolean {
  let depth = 0;
  let inString = false;
  for (let at = 0; at < body.length; at++) {
    const character = body[at];
    if (character === '\\') at++;
    else if (character === '"') inString = !inString;
    else if (!inString && (character === '[' || character === '{')) depth++;
    else if (!inString && (character === ']' || character === '}')) depth--;
  }
  return depth > 0;
}

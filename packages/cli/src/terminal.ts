import type { Warning } from '@pref-search/engine';

/** A catalog's text with nothing that a terminal would take for a command. */
export function printable(text: string): string {
  return text.replace(/\p{Cc}/gu, ' ');
}

export function printWarnings(warnings: readonly Warning[]): void {
  for (const { code, message } of warnings) console.error(`${code}: ${printable(message)}`);
}

/** Rows as lines of aligned columns. */
export function table(given: readonly (readonly string[])[]): string {
  const rows = given.map((row) => row.map(printable));
  const widths = rows[0]!.map((_, column) => Math.max(...rows.map((row) => row[column]!.length)));
  return rows
    .map((row) =>
      row
        .map((cell, column) => cell.padEnd(widths[column]!))
        .join('  ')
        .trimEnd(),
    )
    .join('\n');
}

export function bar(share: number, width: number): string {
  return '█'.repeat(Math.round(share * width)).padEnd(width, '░');
}

/** Draws progress over itself on a terminal, and nowhere else. */
export function showProgress(done: number, all: number, text = `${done} of ${all}`): void {
  if (!process.stderr.isTTY) return;
  process.stderr.write(`\r\x1b[K${done < all ? `${bar(done / all, 30)} ${text}` : ''}`);
}

export const percent = (share: number): string => `${Math.round(share * 100)}%`;
export const plural = (count: number, noun: string): string =>
  `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;

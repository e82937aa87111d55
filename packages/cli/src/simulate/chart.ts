import { percent, plural } from '../terminal.js';
import type { Estimate } from './estimates.js';
import { bySuggestions, headline, MEASURES, type Report } from './report.js';
import type { Row } from './simulate.js';

const [MARGIN, LABELS, COLUMN, BAR, LINE] = [16, 130, 220, 160, 20];

/** A bar for each strategy and measure, with its confidence interval. */
export function chartOf(report: Report): string {
  const groups = bySuggestions(report);
  const groupHeight = (groups[0]!.length + 2) * LINE;
  const [width, height] = [2 * MARGIN + LABELS + MEASURES.length * COLUMN, 2 * LINE + groups.length * groupHeight];
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" width="${width}" font-family="sans-serif" font-size="13" role="img">`,
    `<title>${headline(report)}</title>`,
    `<rect width="${width}" height="${height}" fill="#fff"/>`,
    `<text x="${MARGIN}" y="${LINE + 4}" fill="#575e6b">${headline(report)}</text>`,
    ...groups.flatMap((rows, place) => group(rows, 2.75 * LINE + place * groupHeight)),
    '</svg>\n',
  ].join('\n');
}

function group(rows: Row[], top: number): string[] {
  const left = (column: number) => MARGIN + LABELS + column * COLUMN;
  const heading = (x: number, text: string) => `<text x="${x}" y="${top}" font-weight="bold">${text}</text>`;
  return [
    heading(MARGIN, plural(rows[0]!.suggestions, 'suggestion')),
    ...MEASURES.map(({ name }, column) => heading(left(column), name)),
    ...rows.flatMap((row, line) => {
      const y = top + (line + 1) * LINE;
      const colour = row.strategy.startsWith('coverage') ? '#7f8cf0' : '#c3c8d2';
      return [
        `<text x="${MARGIN}" y="${y}">${row.strategy}</text>`,
        ...MEASURES.map(({ of }, column) => bar(of(row), left(column), y, colour)),
      ];
    }),
  ];
}

function bar({ value, low, high }: Estimate, x: number, y: number, colour: string): string {
  const at = (share: number) => Math.round(x + share * BAR);
  return (
    `<rect x="${x}" y="${y - 12}" width="${at(value) - x}" height="14" fill="${colour}"/>` +
    `<path d="M${at(low)} ${y - 5}H${at(high)}" stroke="#171a21"/><text x="${at(high) + 5}" y="${y}">${percent(value)}</text>`
  );
}

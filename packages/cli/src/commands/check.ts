import { audit } from '@pref-search/engine';
import type { Command } from 'commander';
import { catalogCommand, type CatalogFlags, openCatalog } from '../files.js';
import { plural, printable } from '../terminal.js';

export function addCheck(program: Command): void {
  catalogCommand(program, 'check', 'Report what would be misread, and what should not be public.')
    .option('--json', 'print the findings as JSON')
    .option('--strict', 'exit with 1 if there is any finding')
    .action(async (file: string, flags: CatalogFlags & { json?: boolean; strict?: boolean }) => {
      const catalog = await openCatalog(file, flags);
      const findings = audit(catalog);
      const attributes = Object.keys(catalog.schema.attributes).length;
      const summary = `${plural(catalog.size, 'item')} in ${plural(catalog.rowCount, 'row')}, ${plural(attributes, 'attribute')}, ${plural(findings.length, 'finding')}.`;
      const lines = [...findings.map(({ code, message }) => `${code}: ${printable(message)}`), summary];
      console.log(
        flags.json
          ? JSON.stringify({ items: catalog.size, rows: catalog.rowCount, findings }, null, 2)
          : lines.join('\n'),
      );
      if (flags.strict && findings.length > 0) process.exitCode = 1;
    });
}

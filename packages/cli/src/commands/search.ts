import {
  type Catalog,
  createSearch,
  type Options,
  parseJson,
  type Preference,
  PrefSearchError,
  type Result,
  strategyNames,
  type View,
} from '@pref-search/engine';
import type { Command } from 'commander';
import { catalogCommand, type CatalogFlags, openCatalog } from '../files.js';
import { oneOf, wholeNumber } from '../flags.js';
import { plural, percent, printable, printWarnings, table } from '../terminal.js';

const SHOWN_ATTRIBUTES = 6;
const WIDEST_CELL = 40;

interface Flags extends CatalogFlags, Pick<Options, 'strategy' | 'ranking' | 'candidates' | 'suggestions'> {
  preferences: string;
  position?: string;
  json?: boolean;
}

export function addSearch(program: Command): void {
  catalogCommand(program, 'search', 'Print the view that some preferences give.')
    .option('--preferences <json>', 'a list, such as [{"attribute":"price","op":"lowest"}]', '[]')
    .option('--strategy <name>', `one of: ${strategyNames.join(', ')}`, oneOf(strategyNames))
    .option('--ranking <name>', 'cost or similarity', oneOf(['cost', 'similarity']))
    .option('--candidates <count>', 'how many best matches', wholeNumber(1, 10_000))
    .option('--suggestions <count>', 'how many suggestions', wholeNumber(0, 10_000))
    .option('--position <lat,lon>', 'the point that distances are measured from')
    .option('--json', 'print the whole view as JSON')
    .action(async (file: string, { schema, preferences, position, json, ...options }: Flags) => {
      const stated = parseJson(preferences, '--preferences');
      if (!Array.isArray(stated))
        throw new PrefSearchError('invalid-preference', '--preferences is not a list. Put it in [ ].');
      const catalog = await openCatalog(file, { schema });
      printWarnings(catalog.warnings);
      const search = createSearch(catalog, { ...options, context: { position } });
      for (const preference of stated) search.prefer(preference as Preference);
      console.log(json ? JSON.stringify(search.view(), null, 2) : viewText(catalog, search.view()));
    });
}

const spoken = ({ attribute, op, value = '' }: Preference): string => `${attribute} ${op} ${value}`.trim();

function viewText({ schema }: Catalog, view: View): string {
  const stated = view.preferences.map(({ attribute }) => attribute);
  const open = Object.keys(schema.attributes).filter((name) =>
    view.candidates.some(({ values }) => values[name] !== null),
  );
  const names = [...new Set([...stated, ...open.slice(0, SHOWN_ATTRIBUTES)])];
  const cell = (text: string) => (text.length > WIDEST_CELL ? `${text.slice(0, WIDEST_CELL - 1)}…` : text);
  const row = ({ id, title = id, match, values, available }: Result) => [
    cell(title) + (available ? '' : ' (sold out)'),
    stated.length > 0 ? percent(match) : '',
    ...names.map((name) => cell(values[name] === null ? '?' : [values[name]].flat().join(', '))),
  ];
  const heading = (text: string, last = '') => [
    text,
    stated.length > 0 ? 'Match' : '',
    ...names.map((name) => schema.attributes[name]!.label),
    last,
  ];
  const rows = [
    heading(stated.length > 0 ? 'Best matches' : 'To start from'),
    ...view.candidates.map((result) => [...row(result), '']),
    ...(view.suggestions.length > 0 ? [heading('').fill(''), heading('Worth a look', 'For')] : []),
    ...view.suggestions.map((result) => [...row(result), result.reasons.map(spoken).join(', ')]),
  ];
  const relaxed =
    view.relaxed.length > 0 ? ` Given up for now: ${printable(view.relaxed.map(spoken).join(', '))}.` : '';
  return `${plural(view.total, 'item')}, ${view.fullMatches.toLocaleString('en')} meeting everything.${relaxed}\n\n${table(rows)}`;
}

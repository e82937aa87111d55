import { InvalidArgumentError } from 'commander';

export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };
}

export function oneOf<Name extends string>(names: readonly Name[]): (text: string) => Name {
  return (text) => {
    if (names.includes(text as Name)) return text as Name;
    throw new InvalidArgumentError(`Use: ${names.join(', ')}.`);
  };
}

export function listOf<Entry>(parse: (text: string) => Entry): (text: string) => Entry[] {
  return (text) => [...new Set(text.split(',').map((entry) => parse(entry.trim())))];
}

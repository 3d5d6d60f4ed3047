import { InvalidArgumentError, Option } from 'commander';

/** The closing section of a command's help: `.addHelpText('after', examples(…))`. */
export function examples(...commandLines: string[]): string {
  const heading = commandLines.length > 1 ? 'Examples:' : 'Example:';
  return ['', heading, ...commandLines.map((line) => `  ${line}`)].join('\n');
}

/** Parses an option that may be repeated, or given a comma list. */
export function commaList(text: string, earlier: string[] = []): string[] {
  const items = text.split(',').map((item) => item.trim());
  return [...earlier, ...items.filter(Boolean)];
}

export function wholeNumber(text: string): number {
  if (!/^\d{1,15}$/.test(text)) throw new InvalidArgumentError('It must be a whole number.');
  return Number(text);
}

/** The first format is the default. */
export function formatOption(...formats: [string, ...string[]]): Option {
  return new Option('--format <format>', 'what to print').choices(formats).default(formats[0]);
}

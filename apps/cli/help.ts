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

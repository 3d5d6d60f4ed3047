import type { Command } from 'commander';
import { printChanges } from '../changes.js';
import { examples, formatOption, wholeNumber } from '../help.js';
import { registryFromEnvironment } from '../registry.js';
import { paint, print, writeJson } from '../terminal.js';

interface Options {
  readonly from?: number;
  readonly to?: number;
  readonly format: 'text' | 'json';
}

export function define(command: Command): void {
  command
    .description('Show what changed between two versions of a namespace')
    .argument('<namespace>')
    .option('--from <version>', 'default: the version before --to', wholeNumber)
    .option('--to <version>', 'default: the last version', wholeNumber)
    .addOption(formatOption('text', 'json'))
    .addHelpText(
      'after',
      examples('labeltype diff acme.io', 'labeltype diff acme.io --from 1 --to 4'),
    )
    .action(diff);
}

async function diff(namespace: string, options: Options): Promise<void> {
  const answer = await registryFromEnvironment().diff(namespace, options);
  if (options.format === 'json') return writeJson(answer);
  print(paint('bold', namespace), ` (version ${answer.from} to ${answer.to})`);
  if (answer.changes.length === 0) print('No differences.');
  printChanges(answer.changes);
}

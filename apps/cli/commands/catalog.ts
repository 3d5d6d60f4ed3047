import type { Command } from 'commander';
import { bundledCatalog } from '#bundled';
import { examples, formatOption } from '../help.js';
import { type PlanOptions, printOutcome, withPlanOptions } from '../plan.js';
import { registryFromEnvironment } from '../registry.js';
import { printTable, writeJson } from '../terminal.js';

const LIST = 'labeltype catalog list';
const INSTALL = 'labeltype catalog install --dry-run';

export function define(command: Command): void {
  command
    .description('List the bundled namespaces, or install them in a registry')
    .addHelpText('after', examples(LIST, INSTALL));
  command
    .command('list')
    .description('List the namespaces that this release bundles; needs no registry')
    .addOption(formatOption('text', 'json'))
    .addHelpText('after', examples(LIST))
    .action(list);
  withPlanOptions(command.command('install'))
    .description("Install the catalog of the registry's release, keeping your overrides")
    .addHelpText('after', examples(INSTALL))
    .action((options: PlanOptions) =>
      printOutcome(registryFromEnvironment().installCatalog(options), options),
    );
}

function list({ format }: { format: 'text' | 'json' }): void {
  const items = bundledCatalog().map(({ namespace, description, upstream, keys }) => {
    return { namespace, description, upstream, keyCount: Object.keys(keys).length };
  });
  if (format === 'json') return writeJson({ items });
  printTable(
    ['NAMESPACE', 'KEYS', 'UPSTREAM'],
    items.map(({ namespace, keyCount, upstream = '' }) => [namespace, `${keyCount}`, upstream]),
  );
}

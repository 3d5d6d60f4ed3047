import { type Command, InvalidArgumentError } from 'commander';
import type { AgentOptions } from '../../agent/options.js';
import { commaList, examples } from '../help.js';
import { registrySettings } from '../registry.js';

export function define(command: Command): void {
  command
    .description(
      'Run in a cluster: admission webhooks, scheduler extender, exporter, usage reports',
    )
    .option('--enforce', 'deny errors instead of warning of them')
    .option('--remove-old-keys', 'remove deprecated and retired names as the new ones are added')
    .option('--scheduler-name <name>', 'hand Pods with a typed node selector to this scheduler')
    .option('--kinds <resources>', 'what to watch, as in nodes,deployments.apps', resources)
    .option('--max-series <count>', 'the most value series to export', atLeast(0), 100_000)
    .option('--source <name>', "report the cluster's usage under this name")
    .option('--report-seconds <seconds>', 'time between usage reports', atLeast(1), 300)
    .option('--cache-file <file>', 'keep the snapshot here, to start while the registry is away')
    .addHelpText(
      'after',
      examples(
        'PORT=8080 labeltype agent --kinds nodes',
        'labeltype agent --enforce --source prod-eu --cache-file /var/cache/labeltype/snapshot.json',
      ),
    )
    .action(async (options: AgentOptions) => {
      const { runAgent } = await import('../../agent/agent.js');
      await runAgent(registrySettings(), options);
    });
}

function resources(text: string, earlier?: string[]): string[] {
  const names = commaList(text, earlier);
  if (names.every((name) => /^[a-z][a-z0-9-]*(\.[a-z0-9-]+)*$/.test(name))) return names;
  throw new InvalidArgumentError('Name each by its plural and group, as in deployments.apps.');
}

function atLeast(least: number): (text: string) => number {
  return (text) => {
    if (/^\d{1,9}$/.test(text) && Number(text) >= least) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number, ${least} or more.`);
  };
}

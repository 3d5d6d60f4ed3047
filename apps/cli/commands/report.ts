import { type Command, Option } from 'commander';
import { Reporter, type ReportOptions } from '#manifests';
import { commaList, examples } from '../help.js';
import { printFindings } from '../manifests/findings.js';
import { FILES_HELP, Inputs, schemasFor } from '../manifests/inputs.js';
import { REPORT_FORMATS } from '../manifests/report-formats.js';
import { type SchemaOptions, withSchemaOptions } from '../schemas.js';
import { countOf, printError } from '../terminal.js';

interface Options extends SchemaOptions, ReportOptions {
  readonly format: keyof typeof REPORT_FORMATS;
}

export function define(command: Command): void {
  withSchemaOptions(command)
    .description('List objects with their typed values, or count and sum them by group')
    .argument('<files...>', FILES_HELP)
    .option('--select <selector>', 'only objects that meet this typed selector')
    .option('--group-by <key>', 'a row for each value of this key; may be repeated', commaList)
    .option('--sum <key>', 'the exact total of this key; may be repeated', commaList)
    .addOption(
      new Option('--format <format>', 'how to print the report')
        .choices(Object.keys(REPORT_FORMATS))
        .default('table'),
    )
    .addHelpText(
      'after',
      examples(
        'kubectl get nodes -o json | labeltype report - --group-by topology.kubernetes.io/zone --sum nvidia.com/gpu.memory',
        "labeltype report nodes.yaml --select 'nvidia.com/gpu.memory>=40Gi'",
      ),
    )
    .action(report);
}

async function report(paths: string[], options: Options): Promise<void> {
  const inputs = new Inputs(paths);
  const reporter = new Reporter(await schemasFor(options), options);
  await inputs.eachObject(({ object }) => reporter.add(object));
  const result = reporter.finish();
  REPORT_FORMATS[options.format](result);
  printFindings(inputs.faults);
  if (result.undecided > 0) {
    printError(
      `Left out ${countOf(result.undecided, 'object')} with an invalid value for a key of the selector.`,
    );
  }
}

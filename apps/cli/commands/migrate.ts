import { isAbsolute, normalize } from 'node:path';
import { type Command, Option } from 'commander';
import {
  describeObject,
  diffHunks,
  kubectlCommands,
  type ManifestMigration,
  migrateManifest,
  Migrator,
} from '#manifests';
import { examples } from '../help.js';
import { printFindings } from '../manifests/findings.js';
import {
  filed,
  type FiledFinding,
  fileError,
  FILES_HELP,
  type Input,
  Inputs,
  schemasFor,
} from '../manifests/inputs.js';
import { rewriteFile } from '../manifests/rewrite-file.js';
import { type SchemaOptions, withSchemaOptions } from '../schemas.js';
import { countOf, paint, print, printable, printError, writeData } from '../terminal.js';

interface Options extends SchemaOptions {
  readonly write?: boolean;
  readonly format: 'diff' | 'kubectl';
}

/** Does something with one file's migration, and says what it could not do. */
type Output = (
  input: Input,
  migration: ManifestMigration,
) => FiledFinding[] | Promise<FiledFinding[]>;

export function define(command: Command): void {
  withSchemaOptions(command)
    .description('Apply renames to manifests, selectors included; prints a diff by default')
    .argument('<files...>', FILES_HELP)
    .addOption(new Option('--write', 'edit the files').conflicts('format'))
    .addOption(
      new Option('--format <format>', 'a diff, or the commands that patch live objects')
        .choices(['diff', 'kubectl'])
        .default('diff'),
    )
    .addHelpText(
      'after',
      examples(
        'labeltype migrate deploy/ --write',
        'kubectl get nodes -o json | labeltype migrate - --format kubectl',
      ),
    )
    .action(migrate);
}

async function migrate(paths: string[], { write, format, ...options }: Options): Promise<void> {
  const inputs = new Inputs(paths);
  if (write) inputs.refuseStdin('--write');
  const live = format === 'kubectl';
  const migrator = new Migrator(await schemasFor(options), { scope: options.scope, live });

  // A selector in one file binds labels in another, so all are read before any is changed.
  const concerned = new Set<Input>();
  await inputs.eachObject(({ object }, input) => {
    if (migrator.survey(object)) concerned.add(input);
  });
  printFindings(inputs.faults);

  const output = live ? printCommands : write ? writeFile : printDiff;
  const recreate: string[] = [];
  for (const input of concerned) {
    const migration = migrateManifest(migrator, input.manifest, { live });
    printFindings([...filed(input.file, migration.findings), ...(await output(input, migration))]);
    for (const { object, recreate: fields } of migration.objects) {
      for (const { field, from, to } of fields)
        recreate.push(`${describeObject(object)} (${input.file}): ${field}: ${from} -> ${to}`);
    }
  }
  if (concerned.size === 0)
    printError(`Nothing to migrate in ${countOf(inputs.files.length, 'file')}.`);
  if (recreate.length > 0)
    printError(paint('bold', 'Must be recreated, because these fields are immutable:'));
  for (const line of recreate) printError('  ', line);
}

const printDiff: Output = ({ file, manifest }, { rewrite }) => {
  if (rewrite.splices.length === 0) return [];
  const side = (prefix: string): string =>
    printable(isAbsolute(file) ? file : `${prefix}/${normalize(file)}`);
  writeData(`--- ${side('a')}\n+++ ${side('b')}\n${diffHunks(manifest.lines, rewrite.splices)}`);
  return [];
};

const writeFile: Output = async (input, { rewrite, findings }) => {
  if (rewrite.splices.length === 0) return [];
  // Half a migration could part a selector from its labels.
  if (input.manifest.faults.length > 0 || findings.some(({ code }) => code === 'not-rewritten')) {
    return [
      fileError(input.file, 'not-rewritten', 'the file is left as it is until its fault is mended'),
    ];
  }
  const refusal = await rewriteFile(input, rewrite.text);
  if (!refusal) print(`Migrated ${input.file}`);
  return refusal ? [refusal] : [];
};

const printCommands: Output = ({ file }, { objects }) =>
  objects.flatMap(({ object, edits }) => {
    const commands = edits.length > 0 ? kubectlCommands(object, edits) : [];
    for (const command of commands ?? []) writeData(`${command}\n`);
    return commands
      ? []
      : [fileError(file, 'not-rewritten', `a ${object.kind} has no name to patch it by`)];
  });

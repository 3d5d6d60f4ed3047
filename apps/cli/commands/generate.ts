import type { Command } from 'commander';
import { typeScriptOf } from '#core';
import { Failure } from '../failure.js';
import { examples } from '../help.js';
import { loadSchemas, type SchemaOptions, withSchemaSource } from '../schemas.js';
import { writeData } from '../terminal.js';

const TYPESCRIPT = 'labeltype generate typescript acme.io nvidia.com > labels.ts';

export function define(command: Command): void {
  command
    .description('Generate code from the declarations')
    .addHelpText('after', examples(TYPESCRIPT));
  withSchemaSource(command.command('typescript'))
    .description('Print TypeScript types for the values of keys')
    .argument('[namespaces...]', 'default: all of them')
    .addHelpText('after', examples(TYPESCRIPT))
    .action(typescript);
}

async function typescript(asked: string[], options: SchemaOptions): Promise<void> {
  const snapshot = await loadSchemas(options);
  const missing = asked.filter((namespace) => !snapshot.has(namespace));
  if (missing.length > 0) throw new Failure(`no such namespace: ${missing.join(', ')}`);
  const all = snapshot.documents().map(({ namespace }) => namespace);
  writeData(typeScriptOf(snapshot, asked.length > 0 ? [...new Set(asked)] : all));
}

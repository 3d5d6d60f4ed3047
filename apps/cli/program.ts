import { Command } from 'commander';
import { VERSION } from '#bundled';
import { COMMANDS } from './commands/index.js';
import { printError } from './terminal.js';

const FOOTER = `
Run "labeltype COMMAND --help" for a command's options and examples.
Exit codes: 0 fine or warnings, 1 errors found or change refused, 2 could not run.`;

/** The program with the one command that was asked for, or with all of them for help and typos. */
export async function createProgram(asked: string | undefined): Promise<Command> {
  const program = new Command('labeltype')
    .description('A type registry for Kubernetes labels, annotations and KEDA trigger metadata')
    .version(VERSION)
    .enablePositionalOptions()
    .exitOverride()
    .showHelpAfterError('Add --help for usage and examples.')
    .configureOutput({
      outputError: (text) => {
        for (const line of text.trimEnd().split('\n')) printError(line);
      },
    })
    .addHelpText('after', FOOTER);

  if (asked === '--version') return program;
  const all = Object.entries(COMMANDS);
  const named = all.filter(([name]) => name === asked);
  for (const [name, load] of named.length > 0 ? named : all) {
    (await load()).define(program.command(name));
  }
  return program;
}

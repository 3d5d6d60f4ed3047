import type { Command } from 'commander';
import { EXIT, Failure } from '../failure.js';
import { examples } from '../help.js';
import { print } from '../terminal.js';

export function define(command: Command): void {
  command
    .description('Fill an empty database from a backup, and give it a new identity')
    .argument('<file>', 'made by "labeltype backup"')
    .addHelpText(
      'after',
      '\nThe database is named as for serve: DATABASE_URL, or else LABELTYPE_DATA_DIR.',
    )
    .addHelpText(
      'after',
      examples(
        'LABELTYPE_DATA_DIR=restored labeltype restore registry.backup',
        'DATABASE_URL=postgresql://db/labeltype labeltype restore registry.backup',
      ),
    )
    .action(async (file: string) => {
      const { describeContents, BackupRefused } =
        await import('../../registry/backup/backup-file.js');
      const { restore } = await import('../../registry/backup/restore.js');
      try {
        print(`Restored ${describeContents(await restore(file, process.env))}.`);
      } catch (error) {
        if (!(error instanceof BackupRefused)) throw error;
        throw new Failure(`${file} was not restored: ${error.message}`, EXIT.errors);
      }
    });
}

import { createWriteStream } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import type { Command } from 'commander';
import { Failure } from '../failure.js';
import { examples } from '../help.js';
import { registryFromEnvironment } from '../registry.js';
import { print } from '../terminal.js';

export function define(command: Command): void {
  command
    .description("Save a running registry's history, token hashes and usage, as of one moment")
    .argument('<file>', 'where to save; an earlier file is replaced only by a whole backup')
    .addHelpText('after', examples('labeltype backup registry.backup'))
    .action(backup);
}

async function backup(file: string): Promise<void> {
  const { describeContents, readBackup } = await import('../../registry/backup/backup-file.js');
  const { body } = await registryFromEnvironment().request('GET', '/v1/backup');
  const draft = `${file}.${process.pid}.part`;
  try {
    await pipeline(body ?? [], createWriteStream(draft, { flags: 'wx', mode: 0o600, flush: true }));
    const contents = await readBackup(draft);
    await rename(draft, file);
    print(`Saved ${describeContents(contents)} to ${file}.`);
  } catch (error) {
    await rm(draft, { force: true });
    throw new Failure(`${file} was not written: ${(error as Error).message}`);
  }
}

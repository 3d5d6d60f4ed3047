import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Injectable } from '@nestjs/common';
import { SettingError } from '#serving';
import { Settings } from '../platform/config/settings.js';
import { newSecret } from './secret.js';

/** The token that makes the first others. It is never in the database, so a backup lacks it. */
@Injectable()
export class AdminToken {
  /** Where it is kept, unless the environment gives it. */
  readonly file: string | undefined;

  constructor(private readonly settings: Settings) {
    this.file = settings.adminToken ? undefined : join(settings.dataDir, 'admin-token');
  }

  /** Call once the database has made and locked the data folder. */
  read(): string {
    if (!this.file) return this.settings.adminToken ?? '';
    if (!existsSync(this.file)) {
      const draft = `${this.file}.new`;
      writeFileSync(draft, `${newSecret()}\n`, { mode: 0o600, flush: true });
      renameSync(draft, this.file);
    }
    const token = readFileSync(this.file, 'utf8').trim();
    if (token) return token;
    throw new SettingError(
      'LABELTYPE_DATA_DIR',
      'has an empty admin-token; delete it for a new one',
    );
  }
}

import { Injectable } from '@nestjs/common';
import { Database } from '../platform/database/database.js';
import { revisionsAfter } from './queries.js';
import {
  type Revision,
  type StoredVersion,
  summaryOf,
  type SummaryRow,
  versionOf,
  type VersionSummary,
} from './stored-version.js';

const MAX_INTEGER = 2 ** 31 - 1;

/** The stored versions. Unlike the ledger's state, these come from the database. */
@Injectable()
export class VersionLog {
  constructor(private readonly database: Database) {}

  async find(namespace: string, version: number): Promise<StoredVersion | undefined> {
    if (version > MAX_INTEGER) return undefined;
    const row = await this.database.query((tables) =>
      tables.version.findUnique({ where: { namespace_version: { namespace, version } } }),
    );
    return row ? versionOf(row) : undefined;
  }

  /** Newest first, starting below the version `before`. */
  async list(
    namespace: string,
    { before = MAX_INTEGER, take }: { before?: number; take: number },
  ): Promise<VersionSummary[]> {
    const rows = await this.database.query(
      (tables) => tables.$queryRaw<SummaryRow[]>`
        SELECT namespace, version, revision, changes, author, forced, "createdAt",
          document IS NULL AS deleted
        FROM versions WHERE namespace = ${namespace} AND version < ${Math.min(before, MAX_INTEGER)}
        ORDER BY version DESC LIMIT ${take}`,
    );
    return rows.map(summaryOf);
  }

  /** The next revisions after `after`, up to `until`: fewer if they are large, never none. */
  revisions(after: number, until: number): Promise<Revision[]> {
    return this.database.query((tables) => revisionsAfter(tables, after, until));
  }
}

import type { Pool } from 'pg';

/** What differs between the embedded database and a PostgreSQL server. */
export interface Backend {
  readonly pool: Pool;
  /** Calls back when another process may have written. Only a hint: calls can be lost. */
  listen(hint: () => void): void;
  close(): Promise<void>;
}

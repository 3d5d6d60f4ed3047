import type { Snapshot } from '#core';

/** What a client holds of a registry. */
export interface Copy {
  readonly identity: string;
  readonly snapshot: Snapshot;
  /** When the registry last showed it to be current, in milliseconds since the epoch. */
  readonly confirmedAt: number;
}

import type { Snapshot } from '#core';
import { RegistryApi } from '../api/registry-api.js';
import { Evaluator } from '../evaluator.js';
import { type ConnectOptions, Session } from './session.js';

export interface Status {
  /** Whether it is following the registry now. */
  readonly connected: boolean;
  readonly revision: number;
  /** Since the registry last showed the snapshot to be current: under about 11 s while connected. */
  readonly staleMs: number;
  /** Why it is not connected. */
  readonly error?: Error;
}

/** What `connect` gives: an evaluator whose snapshot follows the registry. */
export class Client extends Evaluator {
  readonly #session: Session;

  constructor(
    session: Session,
    /** For what only the registry can do: writes, history, usage. */
    readonly api: RegistryApi,
  ) {
    super(() => session.copy.snapshot);
    this.#session = session;
  }

  status(): Status {
    const { copy, connected, error } = this.#session;
    const staleMs = Math.max(0, Date.now() - copy.confirmedAt);
    return { connected, revision: this.revision, staleMs, ...(error && { error }) };
  }

  /** Calls the listener after each swap of the snapshot. Returns the way to stop that. */
  onChange(listener: (snapshot: Snapshot) => void): () => void {
    const { listeners } = this.#session;
    listeners.add(listener);
    return () => listeners.delete(listener);
  }

  /** Stops following, and finishes writing the cache file. The last snapshot stays usable. */
  close(): Promise<void> {
    return this.#session.close();
  }
}

/**
 * Follows a registry. It rejects only when neither the registry nor the cache file gives a
 * snapshot; from then on the client works from the last good one, whatever happens.
 */
export async function connect(options: ConnectOptions): Promise<Client> {
  const api = new RegistryApi(options);
  const session = new Session(options);
  await session.start(api);
  return new Client(session, api);
}

import { createHash, randomUUID } from 'node:crypto';
import { mkdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import type { SnapshotAnswer } from '../api/answers.js';
import { readSnapshot } from '../read-snapshot.js';
import type { Copy } from './copy.js';

/** With no change, the file is still rewritten this often, so that it tells its age. */
const REFRESH_MS = 300_000;

type Saved = SnapshotAnswer & { readonly confirmedAt: number };

// A changed digit leaves valid JSON, and would give wrong values.
const checksumOf = (saved: Saved): string =>
  createHash('sha256').update(JSON.stringify(saved)).digest('hex');

/** The last good snapshot, on disk. Its failures are reported, and stop nothing. */
export class CacheFile {
  #latest: Copy | undefined;
  #written: Copy | undefined;
  #writing: Promise<void> | undefined;

  constructor(
    private readonly path: string,
    private readonly report: (error: Error) => void,
  ) {}

  async load(): Promise<Copy | undefined> {
    try {
      const text = await readFile(this.path, 'utf8');
      const { sha256, ...saved } = JSON.parse(text) as Saved & { sha256: string };
      if (sha256 !== checksumOf(saved)) throw new Error('its checksum does not match');
      const { identity, confirmedAt } = saved;
      return (this.#written = { identity, confirmedAt, snapshot: readSnapshot(saved) });
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'ENOENT') this.#fail('use', error);
      return undefined;
    }
  }

  /** One write at a time, and only of the latest copy, however fast they come. */
  save(copy: Copy): void {
    this.#latest = copy;
    if (this.#due()) this.#writing ??= this.#writeWhileDue();
  }

  async flush(): Promise<void> {
    await this.#writing;
  }

  #due(): Copy | undefined {
    const latest = this.#latest;
    const written = this.#written;
    if (!latest || !written || latest.snapshot !== written.snapshot) return latest;
    return latest.confirmedAt - written.confirmedAt > REFRESH_MS ? latest : undefined;
  }

  async #writeWhileDue(): Promise<void> {
    try {
      for (let copy = this.#due(); copy; copy = this.#due()) {
        await this.#write(copy);
        this.#written = copy;
      }
    } catch (error) {
      this.#fail('write', error); // The next save tries again.
    } finally {
      this.#writing = undefined;
    }
  }

  /** Written beside the file, synced, then renamed: a reader or a crash never sees half of it. */
  async #write({ identity, snapshot, confirmedAt }: Copy): Promise<void> {
    const { revision } = snapshot;
    const saved: Saved = { identity, revision, confirmedAt, namespaces: snapshot.documents() };
    const draft = `${this.path}.${randomUUID()}.tmp`;
    await mkdir(dirname(this.path), { recursive: true });
    const text = JSON.stringify({ sha256: checksumOf(saved), ...saved });
    try {
      await writeFile(draft, text, { flag: 'wx', mode: 0o600, flush: true });
      await rename(draft, this.path);
    } finally {
      await rm(draft, { force: true });
    }
  }

  #fail(action: string, cause: unknown): void {
    const reason = (cause as Error).message;
    this.report(new Error(`cannot ${action} the cache file ${this.path}: ${reason}`, { cause }));
  }
}

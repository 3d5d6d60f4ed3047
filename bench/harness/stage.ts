import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { cached } from '#core';
import { CORES, runOn } from './machine.js';

interface Stoppable {
  stop(): unknown;
}

/** The servers and files of one group. All are gone once it closes. */
export class Stage {
  /** Printed under the group's table. */
  readonly notes = new Set<string>();
  readonly folder = mkdtempSync(join(tmpdir(), 'labeltype-bench-'));
  private readonly running: Stoppable[] = [];
  private readonly parts = new Map<unknown, Promise<unknown>>();
  private readonly pinned: boolean;
  private closed?: Promise<void>;

  constructor(wantsPinning: boolean) {
    this.pinned = wantsPinning && CORES.length > 1;
    if (wantsPinning && !this.pinned) this.notes.add('Not pinned: that needs taskset and 2 cores.');
    this.runOn(CORES.slice(1, 2));
  }

  /** Starts a server. Pinned, it has the first core from its start, and sizes its threads to that. */
  async start<T extends Stoppable>(start: () => Promise<T>): Promise<T> {
    this.runOn(CORES.slice(0, 1));
    try {
      const server = await start();
      this.running.push(server);
      return server;
    } finally {
      this.runOn(CORES.slice(1, 2));
    }
  }

  /** Sets a part up when a scenario first asks for it. */
  shared<T>(setUp: (stage: Stage) => Promise<T>): Promise<T> {
    return cached(this.parts, setUp, () => setUp(this)) as Promise<T>;
  }

  /** Gives the file's path. */
  write(name: string, content: string | Buffer): string {
    writeFileSync(join(this.folder, name), content);
    return join(this.folder, name);
  }

  close(): Promise<void> {
    return (this.closed ??= this.clear());
  }

  private async clear(): Promise<void> {
    for (const server of this.running.toReversed()) await server.stop();
    rmSync(this.folder, { recursive: true });
    this.runOn(CORES);
  }

  private runOn(cores: readonly number[]): void {
    if (this.pinned) runOn(cores);
  }
}

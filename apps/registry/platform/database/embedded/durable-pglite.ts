import { fsyncSync } from 'node:fs';
import { PGlite } from '@electric-sql/pglite';
import { NodeFS } from '@electric-sql/pglite/nodefs';

const SETTINGS = [
  'wal_sync_method=fsync', // The default, fdatasync, does nothing in Emscripten.
  'max_wal_size=64MB',
  'min_wal_size=32MB',
  'shared_buffers=16MB', // The registry reads from its own memory.
];

/** The part of Emscripten's file system that PGlite's types leave out. */
interface EmscriptenNodeFs {
  stream_ops: { fsync?: (stream: { nfd: number }) => number };
  tryFSOperation(operation: () => void): void;
}

/** Emscripten's `fsync` reports success and does nothing; this one reaches the disk. */
class SyncingFs extends NodeFS {
  override async init(...args: Parameters<NodeFS['init']>): ReturnType<NodeFS['init']> {
    const { emscriptenOpts } = await super.init(...args);
    emscriptenOpts.preRun?.push((module) => {
      const { NODEFS } = module as unknown as { NODEFS: EmscriptenNodeFs };
      NODEFS.stream_ops.fsync = ({ nfd }) => {
        NODEFS.tryFSOperation(() => fsyncSync(nfd));
        return 0;
      };
    });
    return { emscriptenOpts };
  }
}

/** PGlite on an initialised folder, set up so that a commit is on the disk when it is confirmed. */
export function openDurably(folder: string): Promise<PGlite> {
  return PGlite.create({
    fs: new SyncingFs(folder),
    startParams: [
      ...PGlite.defaultStartParams.filter((param) => param !== '-F'), // -F turns fsync off.
      ...SETTINGS.flatMap((setting) => ['-c', setting]),
    ],
  });
}

import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { cleanEnv, CLI } from '../../test/support/cli.js';
import { type Figure, milliseconds } from './rows.js';

export interface Finished extends Figure {
  readonly peakBytes: number;
  readonly stdout: string;
}

interface Options {
  readonly env?: Record<string, string | undefined>;
  /** The exit code that it must give. */
  readonly exits?: number;
}

/** Times a whole Node process, from spawn to exit. */
export function node(args: readonly string[], { env, exits = 0 }: Options = {}): Finished {
  const preload = ['--require', join(import.meta.dirname, 'report-usage.cjs')];
  const start = performance.now();
  const { status, output } = spawnSync(process.execPath, [...preload, ...args], {
    env: cleanEnv(env),
    stdio: ['ignore', 'pipe', 'pipe', 'pipe'],
    maxBuffer: Infinity,
  });
  const time = milliseconds(performance.now() - start);
  const [, stdout = '', stderr, usage = ''] = output.map(String);
  if (status !== exits) {
    throw new Error(`${args.join(' ')} exited with ${status}:\n${stdout.slice(-1000)}${stderr}`);
  }
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(usage) as NodeJS.ResourceUsage;
  return { ...time, cpuMs: (userCPUTime + systemCPUTime) / 1000, peakBytes: maxRSS * 1024, stdout };
}

export const labeltype = (args: readonly string[], options?: Options): Finished =>
  node([CLI, ...args], options);

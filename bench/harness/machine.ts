import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { availableParallelism, cpus, loadavg, totalmem } from 'node:os';
import { delimiter, join } from 'node:path';
import { Skipped } from './scenario.js';

const HAS_PROC = existsSync('/proc/self/stat');

export function hardware(): string {
  const processor = `${availableParallelism()} cores of ${cpus()[0]?.model.trim()}`;
  const memory = `${Math.round(totalmem() / 1e9)} GB`;
  const load = `load average ${loadavg()[0]?.toFixed(1)} at the start`;
  return `${processor}, ${memory}, ${process.platform}, Node ${process.version}; ${load}.`;
}

export function isOnPath(program: string): boolean {
  const folders = process.env.PATH?.split(delimiter) ?? [];
  return folders.some((folder) => existsSync(join(folder, program)));
}

export function need(...programs: string[]): void {
  const missing = programs.find((program) => !isOnPath(program));
  if (missing) throw new Skipped(`${missing} is not on PATH`);
}

/** Nanoseconds of CPU time, by thread. */
type CpuTimes = ReadonlyMap<string, number>;

/** Of these processes and their children. Empty if the system does not say. */
export function cpuTimesOf(pids: readonly number[]): CpuTimes {
  const all = HAS_PROC ? readdirSync('/proc').map(Number).filter(Boolean) : [];
  const family = all.filter(
    (pid) => pids.includes(pid) || pids.includes(Number(statusOf(pid, 'PPid'))),
  );
  return new Map(
    family.flatMap((pid) =>
      threadsOf(pid).map((id) => [id, parseInt(readProc(pid, `task/${id}/schedstat`))] as const),
    ),
  );
}

/** By default, since they started. Threads that have ended are not counted. */
export function cpuMsOf(pids: readonly number[], since: CpuTimes = new Map()): number {
  const spent = Array.from(cpuTimesOf(pids), ([id, time]) => time - (since.get(id) ?? 0) || 0);
  return spent.reduce((sum, each) => sum + each, 0) / 1e6;
}

/** Resident bytes, now and at their highest. */
export function memoryOf(pid: number): { now: number; peak: number } {
  if (!HAS_PROC) throw new Skipped('memory is read from /proc');
  const bytesOf = (field: string): number => parseInt(statusOf(pid, field)) * 1024;
  return { now: bytesOf('VmRSS'), peak: bytesOf('VmHWM') };
}

/** The cores that this process was given, as Linux numbers them. None, if it cannot be pinned. */
export const CORES: readonly number[] = (
  isOnPath('taskset') ? statusOf(process.pid, 'Cpus_allowed_list').split(',') : []
).flatMap((range) => {
  const [first = 0, last = first] = range.split('-').map(Number);
  return Array.from({ length: last - first + 1 }, (_, offset) => first + offset);
});

/** Confines this process, and each that it starts from now on. */
export function runOn(cores: readonly number[]): void {
  execFileSync('taskset', ['--all-tasks', '--cpu-list', '--pid', cores.join(), `${process.pid}`]);
}

function statusOf(pid: number, field: string): string {
  return new RegExp(`^${field}:\\s*(.*)$`, 'm').exec(readProc(pid, 'status'))?.[1] ?? '';
}

function threadsOf(pid: number): string[] {
  return unlessEnded(() => readdirSync(`/proc/${pid}/task`), []);
}

function readProc(pid: number, file: string): string {
  return unlessEnded(() => readFileSync(`/proc/${pid}/${file}`, 'utf8'), '');
}

function unlessEnded<T>(read: () => T, nothing: T): T {
  try {
    return read();
  } catch {
    return nothing;
  }
}

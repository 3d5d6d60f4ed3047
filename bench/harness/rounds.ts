import { cpuMsOf, cpuTimesOf } from './machine.js';
import { type Figure, milliseconds } from './rows.js';
import { Skipped } from './scenario.js';
import type { Server } from './server.js';

/** One round of one contender. */
export type Trial = () => Figure | Promise<Figure>;

type Results<Trials> = {
  [Name in keyof Trials]: Trials[Name] extends Trial ? Figure : Figure | Skipped;
};

/**
 * Runs the contenders in turn, round after round, so that a slow spell of the machine falls on
 * all of them. Gives each one's median. Warm-up rounds are not counted.
 */
export async function interleave<Trials extends Record<string, Trial | Skipped>>(
  trials: Trials,
  { rounds = 5, warmUps = 1 } = {},
): Promise<Results<Trials>> {
  const contenders = Object.entries(trials).flatMap(([name, trial]) =>
    trial instanceof Skipped ? [] : [{ name, trial, figures: [] as Figure[] }],
  );
  for (let round = -warmUps; round < rounds; round++) {
    for (const { trial, figures } of contenders) {
      const figure = await trial();
      if (round >= 0) figures.push(figure);
    }
  }
  const medians = contenders.map(({ name, figures }) => [name, medianOf(figures)] as const);
  return { ...trials, ...Object.fromEntries(medians) } as Results<Trials>;
}

function medianOf(figures: readonly Figure[]): Figure {
  const of = (field: 'value' | 'cpuMs'): number => median(figures.map((one) => one[field] ?? 0));
  return { ...(figures[0] as Figure), value: of('value'), cpuMs: of('cpuMs') };
}

export function percentile(values: readonly number[], rank: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil((values.length * rank) / 100) - 1] ?? NaN;
}

export const median = (values: readonly number[]): number => percentile(values, 50);

/** How long something elsewhere takes. */
export async function elapsed(work: () => Promise<unknown>): Promise<Figure> {
  const start = performance.now();
  await work();
  return milliseconds(performance.now() - start);
}

/** How long something takes a server, and its CPU time. */
export async function elapsedOn({ pids }: Server, work: () => Promise<unknown>): Promise<Figure> {
  const before = cpuTimesOf(pids);
  return { ...(await elapsed(work)), cpuMs: cpuMsOf(pids, before) };
}

/** The milliseconds that each of these takes, one after another. */
export async function latencies<T>(
  inputs: readonly T[],
  work: (input: T) => Promise<unknown>,
): Promise<number[]> {
  const each: number[] = [];
  for (const input of inputs) each.push((await elapsed(() => work(input))).value);
  return each;
}

/** How long something takes in this process, and its CPU time. */
export function timed(work: () => unknown): Figure {
  const [start, usage] = [performance.now(), process.cpuUsage()];
  work();
  const { user, system } = process.cpuUsage(usage);
  return { ...milliseconds(performance.now() - start), cpuMs: (user + system) / 1000 };
}

/** The rate of `count` pieces of work that together took this time. */
export function rateOf(count: number, { value, cpuMs = 0 }: Figure): Figure {
  return { value: (count * 1000) / value, unit: '/s', cpuMs: cpuMs / count };
}

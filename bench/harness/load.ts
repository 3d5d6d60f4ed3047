import { join } from 'node:path';
import { run } from '../../test/support/cli.js';
import { cpuMsOf, cpuTimesOf, isOnPath } from './machine.js';
import { nodeLoad } from './node-load.js';
import { rateOf, type Trial } from './rounds.js';
import { milliseconds } from './rows.js';
import type { Call, Server } from './server.js';
import type { Stage } from './stage.js';

/**
 * Each connection sends the next request when it has its answer, until the time is up. The round
 * ends with the last answer, so no work goes uncounted, however long one request takes.
 */
export interface Round {
  readonly server: Server;
  readonly requests: readonly Buffer[];
  /** Text that every answer must hold. */
  readonly expected: string;
  readonly connections: number;
  readonly ms: number;
}

export interface Tally {
  readonly answers: number;
  readonly wrong: number;
  readonly ms: number;
}

/** A trial that gives a server's answers a second. The calls are sent in order, over and over. */
export function load(
  stage: Stage,
  server: Server,
  calls: readonly Call[],
  expected: string,
  ms = 1000,
): Trial {
  const requests = calls.map((call) => server.wireOf(call));
  const round = { server, requests, expected, connections: 16, ms };
  const hasWrk = isOnPath('wrk');
  if (!hasWrk) stage.notes.add('wrk is not on PATH, so a Node program made the load.');
  return async () => {
    const before = cpuTimesOf(server.pids);
    const tally = await (hasWrk ? wrk(stage, round) : nodeLoad(round));
    if (tally.wrong > 0) throw new Error(`${tally.wrong} wrong answers to ${calls[0]?.path}`);
    const cpuMs = cpuMsOf(server.pids, before);
    return rateOf(tally.answers, { ...milliseconds(tally.ms), cpuMs });
  };
}

async function wrk(stage: Stage, round: Round): Promise<Tally> {
  const { server, requests, expected, connections, ms } = round;
  const file = stage.write('requests', Buffer.concat(requests.flatMap((one) => [one, NUL])));
  const script = join(import.meta.dirname, 'load.lua');
  const options = ['-t1', `-c${connections}`, '-d60s', '--timeout=60s', `-s${script}`];
  const { stdout, stderr } = await run('wrk', [...options, server.url, file, expected, `${ms}`]);
  const tally = /^\{.*\}$/m.exec(stdout);
  if (!tally) throw new Error(`wrk did not get all of its answers:\n${stdout}${stderr}`);
  return JSON.parse(tally[0]) as Tally;
}

const NUL = Buffer.of(0);

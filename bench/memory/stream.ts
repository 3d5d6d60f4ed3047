import assert from 'node:assert/strict';
import { pipeline } from 'node:stream/promises';
import { itemsOf } from '../data/labels.js';
import { memoryOf } from '../harness/machine.js';
import { elapsedOn, rateOf } from '../harness/rounds.js';
import { atMost, figureRow, megabytes, ratioRow } from '../harness/rows.js';
import type { Scenario } from '../harness/scenario.js';
import { answerTo, NDJSON, ndjsonOf } from '../harness/server.js';
import { acmeRegistry } from '../servers/registry.js';

const BYTES = 1e9;
const LINES_A_BLOCK = 5000;

export const stream: Scenario = async (stage) => {
  const server = await stage.shared(acmeRegistry);
  const block = Buffer.from(ndjsonOf(itemsOf(LINES_A_BLOCK)));
  const blocks = Math.ceil(BYTES / block.length);
  const resident: number[] = [];
  function* body(): Iterable<Buffer> {
    while (resident.push(memoryOf(server.pids[0]).now) <= blocks) yield block;
  }

  const request = server.open({ method: 'POST', path: '/v1/interpret/batch', type: NDJSON });
  let ending: Buffer[] = [];
  const readAnswer = async (): Promise<void> => {
    for await (const chunk of await answerTo(request))
      ending = [...ending.slice(-1), chunk as Buffer];
  };
  const time = await elapsedOn(server, () => Promise.all([pipeline(body, request), readAnswer()]));
  const lines = blocks * LINES_A_BLOCK;
  assert.match(ending.join(''), new RegExp(`\\{"count":${lines},"errors":0,.*\\n$`));

  const early = [
    'in its first 100 MB',
    megabytes(Math.max(...resident.slice(0, blocks / 10))),
  ] as const;
  return [
    figureRow('lines of a 1 GB NDJSON stream', rateOf(lines, time)),
    ratioRow('peak memory in that stream', megabytes(Math.max(...resident)), early, atMost(1.2)),
  ];
};

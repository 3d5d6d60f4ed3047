import { labelsOf } from '../data/labels.js';
import { memoryOf } from '../harness/machine.js';
import { atMost, figureRow, megabytes } from '../harness/rows.js';
import type { Scenario } from '../harness/scenario.js';
import { post } from '../harness/server.js';
import { serve, timeStart } from '../servers/registry.js';
import { largeRegistry } from './large-registry.js';

/** It stops the large registry, so it comes last in its group. */
export const restart: Scenario = async (stage) => {
  const large = await stage.shared(largeRegistry);
  await large.stop();
  const ready = await timeStart(stage, large.place);

  // Declarations are compiled on demand, so every one is used before memory is read.
  const { server } = await serve(stage, large.place);
  for (let start = 0; start < large.teams.length; start += 100) {
    const teams = large.teams.slice(start, start + 100);
    const items = teams.map((team, n) => ({ metadata: labelsOf(n, team) }));
    await server.send(post('/v1/interpret/batch', { items }));
  }
  await server.send({ path: '/v1/snapshot' });
  const peak = megabytes(memoryOf(server.pids[0]).peak);
  return [
    figureRow('ready after a start', ready, atMost(5000)),
    figureRow('peak memory, with every key read and a snapshot served', peak, atMost(600)),
  ];
};

import { times } from '../data/labels.js';
import { freshWrite } from '../data/writes.js';
import { interleave, latencies, median, type Trial } from '../harness/rounds.js';
import { atMost, milliseconds, ratioRow } from '../harness/rows.js';
import type { Scenario } from '../harness/scenario.js';
import type { Server } from '../harness/server.js';
import { largeRegistry, smallRegistry } from './large-registry.js';

const writingTo =
  (server: Server): Trial =>
  async () =>
    milliseconds(median(await latencies(times(40, freshWrite), (call) => server.send(call))));

export const write: Scenario = async (stage) => {
  const { small, large } = await interleave({
    small: writingTo((await stage.shared(smallRegistry)).server),
    large: writingTo((await stage.shared(largeRegistry)).server),
  });
  return [ratioRow('change one key', large, ['10 namespaces', small], atMost(2))];
};

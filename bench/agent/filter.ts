import assert from 'node:assert/strict';
import { podWanting } from '../../test/support/agent.js';
import { elapsedOn, interleave } from '../harness/rounds.js';
import { atMost, figureRow } from '../harness/rows.js';
import type { Scenario } from '../harness/scenario.js';
import { type Call, post } from '../harness/server.js';
import { fleetAgent, NODES } from './fleet-agent.js';

export const filter: Scenario = async (stage) => {
  const agent = await stage.shared(fleetAgent);
  const NodeNames = NODES.map(({ metadata }) => metadata.name);
  let pods = 0;
  /** Each Pod has a selector of its own, and half of the Nodes meet it. */
  const nextCall = (): Call => {
    const selector = `nvidia.com/gpu.memory>=40Gi,acme.io/scratch>${++pods}Mi`;
    return post('/scheduler/filter', { Pod: podWanting('trainer', selector), NodeNames });
  };
  const kept = await agent.json<{ NodeNames: string[] }>(nextCall());
  assert.deepEqual(
    kept.NodeNames,
    NodeNames.filter((_, n) => n % 4 >= 2),
  );

  const { ours } = await interleave(
    {
      ours: () => {
        const call = nextCall();
        return elapsedOn(agent, () => agent.send(call));
      },
    },
    { rounds: 31, warmUps: 5 },
  );
  return [figureRow('filter 5,000 Nodes by name', ours, atMost(20))];
};

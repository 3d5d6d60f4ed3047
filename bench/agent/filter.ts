import assert from 'node:assert/strict';
import { podWanting } from '../../test/support/agent.js';
import { elapsedOn, interleave, type Trial } from '../harness/rounds.js';
import { atMost, figureRow } from '../harness/rows.js';
import type { Scenario } from '../harness/scenario.js';
import { post } from '../harness/server.js';
import { fleetAgent, NODES } from './fleet-agent.js';

export const filter: Scenario = async (stage) => {
  const agent = await stage.shared(fleetAgent);
  const NodeNames = NODES.map(({ metadata }) => metadata.name);
  const meeting = NodeNames.filter((_, n) => n % 4 >= 2);
  const filtering = async (selector: string): Promise<Trial> => {
    const call = post('/scheduler/filter', { Pod: podWanting('trainer', selector), NodeNames });
    assert.deepEqual((await agent.json<{ NodeNames: string[] }>(call)).NodeNames, meeting);
    return () => elapsedOn(agent, () => agent.send(call));
  };
  const { few, distinct } = await interleave(
    {
      few: await filtering('nvidia.com/gpu.memory>=40Gi'),
      distinct: await filtering('nvidia.com/gpu.memory>=40Gi,acme.io/scratch>1Gi'),
    },
    { rounds: 31, warmUps: 5 },
  );
  return [
    figureRow('filter 5,000 Nodes by name', few, atMost(20)),
    figureRow('… also on a label that differs on every Node', distinct, atMost(20)),
  ];
};

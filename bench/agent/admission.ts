import assert from 'node:assert/strict';
import { reviewOf } from '../../test/support/agent.js';
import { times } from '../data/labels.js';
import { objectOf } from '../data/manifests.js';
import { interleave, latencies, percentile, type Trial } from '../harness/rounds.js';
import { atMost, figureRow, milliseconds } from '../harness/rows.js';
import type { Scenario } from '../harness/scenario.js';
import { post } from '../harness/server.js';
import { fleetAgent } from './fleet-agent.js';

export const admission: Scenario = async (stage) => {
  const agent = await stage.shared(fleetAgent);
  const reviewing = (webhook: string): Trial => {
    const calls = times(1000, (n) => post(`/admission/${webhook}`, reviewOf(objectOf(n))));
    return async () => {
      const each = await latencies(calls, async (call) => {
        assert.match(String(await agent.send(call)), /"allowed":true\}/);
      });
      return milliseconds(percentile(each, 99));
    };
  };
  const { validate, mutate } = await interleave(
    { validate: reviewing('validate'), mutate: reviewing('mutate') },
    { rounds: 3 },
  );
  return [
    figureRow('admission p99, validating', validate, atMost(5)),
    figureRow('admission p99, mutating', mutate, atMost(5)),
  ];
};

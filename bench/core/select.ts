import assert from 'node:assert/strict';
import type { SelectRequest } from 'labeltype/client';
import { ACME, itemsOf } from '../data/labels.js';
import { interleave, timed } from '../harness/rounds.js';
import { atMost, ratioRow } from '../harness/rows.js';
import type { Scenario } from '../harness/scenario.js';
import { clientOf } from './local-client.js';

export const SELECTOR = 'acme.io/gpu.memory>=4Gi,acme.io/timeout<2h,acme.io/tier in (gold,silver)';

export const select: Scenario = async () => {
  const client = clientOf(ACME);
  const items = itemsOf(10_000);
  const json = JSON.stringify({ selector: SELECTOR, items });
  const parse = (): SelectRequest => JSON.parse(json) as SelectRequest;
  const meeting = items.filter((_, n) => n >= 4096 && n < 7200 && n % 3 < 2).map(({ id }) => id);
  assert.deepEqual(client.select(parse()), { matches: meeting, invalid: [] });

  const { ours, parsing } = await interleave(
    { ours: () => timed(() => client.select(parse())), parsing: () => timed(parse) },
    { rounds: 9, warmUps: 2 },
  );
  const work = 'parse, then select among 10,000 objects of 20 labels';
  return [ratioRow(work, ours, ['JSON.parse alone', parsing], atMost(1.5))];
};

import { labelsOf, times } from '../data/labels.js';
import { load } from '../harness/load.js';
import { interleave, type Trial } from '../harness/rounds.js';
import { atLeast, ratioRow, type Row } from '../harness/rows.js';
import type { Scenario } from '../harness/scenario.js';
import { type Call, post } from '../harness/server.js';
import { type Filled, largeRegistry, smallRegistry } from './large-registry.js';

const READS = [
  {
    work: 'GET each namespace in turn',
    expected: '"keys":{',
    callsFor: (teams: readonly string[]): Call[] =>
      teams.map((team) => ({ path: `/v1/namespaces/${team}` })),
  },
  {
    work: 'interpret 20 labels',
    expected: '"valid":true',
    callsFor: (): Call[] => times(4000, (n) => post('/v1/interpret', { metadata: labelsOf(n) })),
  },
];

export const reads: Scenario = async (stage) => {
  const [few, many] = [await stage.shared(smallRegistry), await stage.shared(largeRegistry)];
  const rows: Row[] = [];
  for (const { work, expected, callsFor } of READS) {
    const on = ({ server, teams }: Filled): Trial =>
      load(stage, server, callsFor(teams), expected, 500);
    const { small, large } = await interleave({ small: on(few), large: on(many) }, { warmUps: 3 });
    rows.push(ratioRow(work, large, ['10 namespaces', small], atLeast(1 / 1.2)));
  }
  return rows;
};

import { times } from '../data/labels.js';
import { objectOf, yamlOf } from '../data/manifests.js';
import { node } from '../harness/command.js';
import { interleave } from '../harness/rounds.js';
import { atMost, milliseconds, ratioRow } from '../harness/rows.js';
import type { Scenario } from '../harness/scenario.js';
import { lint } from './lint.js';

export const oneFile: Scenario = async (stage) => {
  const file = stage.write('one.yaml', yamlOf(times(4, objectOf)));
  const { ours, empty } = await interleave(
    { ours: () => lint(stage, file, 4), empty: () => node(['-e', '0']) },
    { rounds: 9 },
  );
  const allowed = milliseconds(4 * empty.value + 150);
  return [ratioRow('lint one file', ours, ['4 × `node -e 0` + 150 ms', allowed], atMost(1))];
};

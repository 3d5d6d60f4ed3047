import { times } from '../data/labels.js';
import { listOf, objectOf } from '../data/manifests.js';
import { atMost, figureRow, megabytes } from '../harness/rows.js';
import type { Scenario } from '../harness/scenario.js';
import { lint } from './lint.js';

const BYTES = 200e6;

export const dump: Scenario = async (stage) => {
  const objects = Math.ceil((BYTES / listOf(times(100, objectOf)).length) * 100);
  const ours = lint(stage, stage.write('dump.json', listOf(times(objects, objectOf))), objects);
  return [
    figureRow('lint a 200 MB dump: time', ours),
    figureRow('lint a 200 MB dump: peak memory', megabytes(ours.peakBytes), atMost(2000)),
  ];
};

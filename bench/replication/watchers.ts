import { atMost, figureRow, milliseconds } from '../harness/rows.js';
import type { Scenario } from '../harness/scenario.js';
import { delays } from './replicas.js';

export const watchers: Scenario = async (stage) => {
  const worst = milliseconds(Math.max(...(await delays(stage, 1000, 10))));
  return [figureRow('it reaches all of 1,000 watchers there, worst of 10', worst, atMost(250))];
};

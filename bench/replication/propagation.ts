import { median } from '../harness/rounds.js';
import { atMost, figureRow, milliseconds } from '../harness/rows.js';
import type { Scenario } from '../harness/scenario.js';
import { delays } from './replicas.js';

export const propagation: Scenario = async (stage) => {
  const delay = milliseconds(median(await delays(stage, 1, 100)));
  return [figureRow('a change reaches another replica, median', delay, atMost(50))];
};

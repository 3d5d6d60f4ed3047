import { checkAnswers } from '../data/check.js';
import { ACME, KEYS, labelsOf, times } from '../data/labels.js';
import { interleave, rateOf, timed } from '../harness/rounds.js';
import { atLeast, figureRow } from '../harness/rows.js';
import type { Scenario } from '../harness/scenario.js';
import { clientOf, parsed } from './local-client.js';

const MAPS = 20_000;

export const clientValues: Scenario = async () => {
  const client = clientOf(ACME);
  const requests = parsed(times(MAPS, (n) => ({ metadata: labelsOf(n) })));
  checkAnswers(
    requests.slice(0, 1000).map((request) => client.interpret(request)),
    1000,
  );
  const { ours } = await interleave({
    ours: () => {
      const time = timed(() => requests.forEach((request) => client.interpret(request)));
      return rateOf(MAPS * KEYS.length, time);
    },
  });
  return [figureRow('values that the client interprets', ours, atLeast(2_000_000))];
};
